import { BOARDS, type Board, type BoardName, type Leaderboards } from "@builazoo/shared/protocol/leaderboards";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { IDLE_TICKS, weekOf } from "@builazoo/shared/rules/time";
import { and, asc, count, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";

const PLACES_SHOWN = 10;
/** The spare ones fill the places of those that fall or leave before the next reading. */
const LEADERS_KEPT = 2 * PLACES_SHOWN;

type ByBoard<Value> = Readonly<Record<BoardName, Value>>;

/** What takes a reading of every zoo, and so is shared by all who ask for a while. */
export interface Standings {
  /** Of all the boards together. */
  readonly leaderIds: readonly string[];
  /** How many zoos have each score. */
  readonly tallies: ByBoard<readonly { readonly score: number; readonly zoos: number }[]>;
}

interface Contender {
  readonly zoo: Pick<Board["own"], "zoo_id" | "name" | "is_bot">;
  readonly isActive: boolean;
  readonly scores: ByBoard<number>;
}

export async function readStandings(db: Sql, tick: number): Promise<Standings> {
  const leaderIds = new Set<string>();
  const tallies = byBoard<Standings["tallies"][BoardName]>(() => []);
  for (const board of BOARDS) {
    const score = scoresAt(tick)[board];
    const isRanked = and(isActiveAt(tick), sql`${score} >= ${leastScoreOn(board)}`);
    const leaders = db.select({ id: zoos.id }).from(zoos).where(isRanked).orderBy(desc(score), asc(zoos.createdAt));
    for (const { id } of await leaders.limit(LEADERS_KEPT)) leaderIds.add(id);
    const counted = db.select({ score, zoos: count() }).from(zoos).where(isRanked);
    tallies[board] = await counted.groupBy(sql`1`);
  }
  return { leaderIds: [...leaderIds], tallies };
}

/**
 * The best zoos, and where one zoo stands among them. Idle zoos are not ranked. Every name and score is as of its zoo's
 * last commit. Only which other zoos are in the running, and a rank below the top, are as old as the standings.
 */
export async function readLeaderboards(
  db: Sql,
  zooId: string,
  tick: number,
  { leaderIds, tallies }: Standings,
): Promise<Leaderboards> {
  const zoo = { zoo_id: zoos.id, name: zoos.name, is_bot: zoos.isBot };
  const contenders = await db
    .select({ zoo, isActive: isActiveAt(tick), scores: scoresAt(tick) })
    .from(zoos)
    .where(isAnyOf(zoos.id, [zooId, ...leaderIds]))
    .orderBy(asc(zoos.createdAt));
  const own = contenders.find((contender) => contender.zoo.zoo_id === zooId);
  if (!own) throw new RefusalError(refuse("unknown_zoo"));
  return byBoard((board) => boardOf(board, contenders, own, tallies[board]));
}

function boardOf(
  board: BoardName,
  contenders: readonly Contender[],
  own: Contender,
  tally: Standings["tallies"][BoardName],
): Board {
  const entryOf = ({ zoo, scores }: Contender): Omit<Board["own"], "rank"> => ({ ...zoo, score: scores[board] });
  const best = contenders
    .filter(({ isActive, scores }) => isActive && scores[board] >= leastScoreOn(board))
    .map(entryOf)
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES_SHOWN);
  const rankOf = (score: number): number => {
    const shownAbove = best.filter((other) => other.score > score).length;
    if (shownAbove < PLACES_SHOWN) return 1 + shownAbove;
    const talliedAbove = tally.reduce((sum, step) => (step.score > score ? sum + step.zoos : sum), 0);
    return 1 + Math.max(shownAbove, talliedAbove);
  };
  return {
    top: best.map((entry) => ({ rank: rankOf(entry.score), ...entry })),
    own: { rank: rankOf(own.scores[board]), ...entryOf(own) },
  };
}

function scoresAt(tick: number): ByBoard<SQL<number>> {
  return {
    week_renown: sql`case when ${zoos.renownWeek} = ${weekOf(tick)} then ${zoos.weekRenown} else 0 end`,
    renown: sql`${zoos.renown}`,
    attractiveness: sql`${zoos.attractiveness}`,
    variants: sql`${zoos.variants}`,
    births: sql`${zoos.births}`,
  };
}

/** The week's board lists only those that have earned something in it. */
function leastScoreOn(board: BoardName): number {
  return board === "week_renown" ? 1 : 0;
}

function isActiveAt(tick: number): SQL<boolean> {
  return sql`${and(eq(zoos.status, "open"), gt(zoos.seenTick, tick - IDLE_TICKS))}`;
}

function byBoard<Value>(valueOn: (board: BoardName) => Value): Record<BoardName, Value> {
  return Object.fromEntries(BOARDS.map((board) => [board, valueOn(board)])) as Record<BoardName, Value>;
}
