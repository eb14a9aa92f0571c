import type { Database } from "../../../server/src/db/database.ts";
import { audit } from "../../../server/src/ledger/audit.ts";
import { Arena, DAY } from "../arena.ts";
import { type Career, readCareer } from "../measures/books.ts";
import { type Survey, surveyDaily } from "../measures/survey.ts";
import { GRINDERS_DAY, playSittings, type Timetable, WORKERS_DAY } from "../players/careers.ts";
import { CHEAT_NAMES, type CheatName, cheater, type Haul } from "../players/cheats.ts";
import { HERMITS_ROUTINE, ROUTINE } from "../players/habits/routines.ts";
import { newPlayer } from "../players/player.ts";
import { type FirstSteps, idler, newcomer, ruinedPlayer } from "../players/trials.ts";
import type { Plan } from "./plan.ts";

/** Ten new zoos a day would crowd the market for everyone else, so that cheat lasts a week, as probation's limit does. */
const FRESH_ACCOUNTS_DAYS = 7;

export interface PeopledFindings {
  readonly firstNewcomers: readonly FirstSteps[];
  readonly lastNewcomers: readonly FirstSteps[];
  readonly workers: readonly Career[];
  readonly grinders: readonly Career[];
  readonly hermits: readonly Career[];
  /** The coins that each gained. */
  readonly idlers: readonly number[];
  /** What each brought in a day. */
  readonly cheats: readonly (Haul & { readonly name: CheatName })[];
  /** Real hours. */
  readonly wayBack: number;
  readonly surveys: readonly Survey[];
  readonly violations: number;
}

/** The bots and all the scripted players, who join over the first half day. */
export async function playPeopledWorld(db: Database, plan: Plan<PeopledFindings>): Promise<PeopledFindings> {
  const { seed, days, cast, onSurvey, onFindings } = plan;
  const arena = await Arena.open(db, seed, cast.bots);
  const [firstTick, lastTick] = [arena.tick, arena.tick + Math.round(days * DAY)];
  const oneDay = Math.min(DAY, lastTick - firstTick);

  const careers = (role: string, count: number, timetable: Timetable, deals: boolean) => () =>
    arena.inTurn(count, oneDay / 2, (number) => playCareer(arena, `${role} ${number}`, timetable, deals, lastTick));
  const newcomers = (when: string): Promise<FirstSteps[]> =>
    arena.inTurn(cast.trials, oneDay, (number) => arena.timing(() => newcomer(arena, `${when} newcomer ${number}`)));
  const cheat = async (name: CheatName): Promise<PeopledFindings["cheats"][number]> => {
    const span = name === "ten fresh accounts a day" ? Math.min(days, FRESH_ACCOUNTS_DAYS) : days;
    const { coins, renown } = await cheater(arena, name, lastTick - span * DAY, lastTick);
    return { name, coins: coins / span, renown: renown / span };
  };

  const [surveys, firstNewcomers, workers, grinders, hermits, idlers, cheats, wayBack, lastNewcomers = firstNewcomers] =
    await arena.serve(() =>
      arena.together([
        () => surveyDaily(arena, lastTick, onSurvey),
        async () => {
          const firstNewcomers = await newcomers("First");
          onFindings({ firstNewcomers });
          return firstNewcomers;
        },
        careers("Worker", cast.workers, WORKERS_DAY, true),
        careers("Grinder", cast.grinders, GRINDERS_DAY, true),
        careers("Hermit", cast.hermits, WORKERS_DAY, false),
        () => arena.inTurn(cast.idlers, oneDay / 2, (number) => idler(arena, `Idler ${number}`, lastTick)),
        () => arena.inTurn(CHEAT_NAMES.length, oneDay / 2, (number) => cheat(CHEAT_NAMES[number] as CheatName)),
        async () => {
          await arena.waitUntil((firstTick + lastTick) / 2);
          const wayBack = await ruinedPlayer(arena, lastTick);
          onFindings({ wayBack });
          return wayBack;
        },
        async () => {
          await arena.waitUntil(lastTick - oneDay);
          // A single day is both the first and the last.
          return days > 1 ? newcomers("Last") : undefined;
        },
      ]),
    );
  const violations = (await audit(db.sql)).length;
  return { firstNewcomers, lastNewcomers, workers, grinders, hermits, idlers, cheats, wayBack, surveys, violations };
}

export async function playCareer(
  arena: Arena,
  name: string,
  timetable: Timetable,
  deals: boolean,
  lastTick: number,
): Promise<Career> {
  const player = await newPlayer(arena, name, deals);
  const sittings = await playSittings(player, deals ? ROUTINE : HERMITS_ROUTINE, timetable, lastTick);
  return readCareer(player, sittings);
}
