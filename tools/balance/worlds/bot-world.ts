import type { Database } from "../../../server/src/db/database.ts";
import { audit } from "../../../server/src/ledger/audit.ts";
import { Arena, DAY, MINUTE } from "../arena.ts";
import type { Career } from "../measures/books.ts";
import { watchMap } from "../measures/map-watch.ts";
import { type Survey, surveyDaily } from "../measures/survey.ts";
import { WORKERS_DAY } from "../players/careers.ts";
import { fairOrder } from "../players/trials.ts";
import { playCareer } from "./peopled-world.ts";
import type { Plan } from "./plan.ts";

const MINUTES_WATCHED = 30;

/** What newcomers found in one day. */
export interface Welcome {
  /** Whether each minute watched brought a change to the map. */
  readonly changes: readonly boolean[];
  /** Real minutes to have each fair order filled. */
  readonly orders: readonly number[];
}

export interface BotFindings {
  readonly firstWelcome: Welcome;
  readonly lastWelcome: Welcome;
  readonly loneWorker: Career;
  readonly botSurveys: readonly Survey[];
  readonly botViolations: number;
}

/** The bots and one worker. The map is watched and the orders are posted between its sittings, one at a time. */
export async function playBotWorld(db: Database, plan: Plan<BotFindings>): Promise<BotFindings> {
  const { seed, days, cast, onSurvey, onFindings } = plan;
  const arena = await Arena.open(db, seed, cast.bots);
  const lastTick = arena.tick + Math.round(days * DAY);
  const oneDay = Math.min(DAY, lastTick - arena.tick);
  const [morning = 0, evening = 0] = WORKERS_DAY.times;
  const quiet = { from: morning + WORKERS_DAY.jitter + WORKERS_DAY.ticks, until: evening };

  const tryWelcome = async (when: string): Promise<Welcome> => {
    // A run of under a day has the same hours, in proportion.
    await arena.wait((quiet.from * oneDay) / DAY);
    const trials = await arena.inTurn(cast.trials, ((quiet.until - quiet.from) * oneDay) / DAY, (number) =>
      arena.timing(async () => ({
        changes: await watchMap(arena, Math.min(MINUTES_WATCHED, oneDay / MINUTE / 4)),
        minutes: await fairOrder(arena, `${when} buyer ${number}`),
      })),
    );
    return { changes: trials.flatMap(({ changes }) => changes), orders: trials.map(({ minutes }) => minutes) };
  };

  const [botSurveys, loneWorker, firstWelcome, lastWelcome = firstWelcome] = await arena.serve(() =>
    arena.together([
      () => surveyDaily(arena, lastTick, onSurvey),
      () => playCareer(arena, "Lone worker", WORKERS_DAY, true, lastTick),
      async () => {
        const firstWelcome = await tryWelcome("First");
        onFindings({ firstWelcome });
        return firstWelcome;
      },
      async () => {
        await arena.waitUntil(lastTick - oneDay);
        // A single day is both the first and the last.
        return days > 1 ? tryWelcome("Last") : undefined;
      },
    ]),
  );
  return { firstWelcome, lastWelcome, loneWorker, botSurveys, botViolations: (await audit(db.sql)).length };
}
