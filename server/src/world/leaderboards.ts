import type { Board, Leaderboards } from "@builazoo/shared/protocol/leaderboards";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { IDLE_TICKS, weekOf } from "@builazoo/shared/rules/time";
import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";

const PLACES_SHOWN = 10;

type ScoreColumn = (typeof zoos)["weekRenown" | "renown" | "attractiveness" | "variants" | "births"];

/** The best zoos as of their last commits, and where one zoo stands among them. Idle zoos are not ranked. */
export async function readLeaderboards(db: Sql, zooId: string, tick: number): Promise<Leaderboards> {
  const isActive = and(eq(zoos.status, "open"), gt(zoos.seenTick, tick - IDLE_TICKS));
  const read = (score: ScoreColumn, counts?: SQL): Promise<Board> => readBoard(db, zooId, { score, counts, isActive });
  return {
    week_renown: await read(zoos.weekRenown, and(eq(zoos.renownWeek, weekOf(tick)), gt(zoos.weekRenown, 0))),
    renown: await read(zoos.renown),
    attractiveness: await read(zoos.attractiveness),
    variants: await read(zoos.variants),
    births: await read(zoos.births),
  };
}

interface Contest {
  readonly score: ScoreColumn;
  /** A zoo that fails it scores 0, and is not listed. */
  readonly counts: SQL | undefined;
  readonly isActive: SQL | undefined;
}

async function readBoard(db: Sql, zooId: string, { score, counts, isActive }: Contest): Promise<Board> {
  const isRanked = and(isActive, counts);
  const counted = counts ? sql<number>`case when ${counts} then ${score} else 0 end` : score;
  const columns = { zoo_id: zoos.id, name: zoos.name, is_bot: zoos.isBot, score: counted };
  const best = await db
    .select(columns)
    .from(zoos)
    .where(isRanked)
    .orderBy(desc(score), asc(zoos.createdAt))
    .limit(PLACES_SHOWN);
  const top = best.map((zoo) => ({ rank: 1 + best.findIndex((other) => other.score === zoo.score), ...zoo }));
  const shown = top.find(({ zoo_id }) => zoo_id === zooId);
  if (shown) return { top, own: shown };

  const [own] = await db.select(columns).from(zoos).where(eq(zoos.id, zooId));
  if (!own) throw new RefusalError(refuse("unknown_zoo"));
  return { top, own: { rank: 1 + (await db.$count(zoos, and(isRanked, gt(score, own.score)))), ...own } };
}
