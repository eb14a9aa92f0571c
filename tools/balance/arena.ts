import { FIRST_TICK, TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { enlistBots } from "../../server/src/bots/roster.ts";
import { BotRunner } from "../../server/src/bots/runner.ts";
import type { Database } from "../../server/src/db/database.ts";
import { openSocietysAuction } from "../../server/src/market/auctions/society.ts";
import { closeBroken, expireDue } from "../../server/src/market/kinds.ts";
import { type Dice, diceFrom } from "../../server/src/sim/dice.ts";
import { USUAL_RULES } from "../../server/src/sim/tick.ts";
import { openWorld, type World } from "../../server/src/world/world.ts";
import { Zoos } from "../../server/src/zoos/zoos.ts";
import { Scheduler, type Script } from "./scheduler.ts";

/** At normal pace a tick is a real second, and a game hour a real minute. */
export const MINUTE = TICKS_PER_HOUR;
export const HOUR = 60 * MINUTE;
export const DAY = TICKS_PER_REAL_DAY;

/** The time of something that did not happen. */
export const NEVER = Number.POSITIVE_INFINITY;

const EVERY_BOT = 1000;
/** A server polls each second. Here waits come out longer by up to one of these pauses. */
const PAUSES = { bots: MINUTE, botsWhenTimed: 5, expiry: HOUR };

/** A world at normal pace, on a clock of its own. */
export class Arena extends Scheduler {
  readonly zoos: Zoos;
  private readonly runner: BotRunner;
  private stopwatches = 0;

  private constructor(
    readonly db: Database,
    private readonly world: World,
  ) {
    super();
    const clock = { scale: 1, now: (): number => this.tick, servedSince: (): number => 0 };
    this.zoos = new Zoos({ db, world: { ...world, clock }, rules: USUAL_RULES });
    this.runner = new BotRunner(this.zoos);
  }

  static async open(db: Database, seed: string, bots: number): Promise<Arena> {
    const arena = new Arena(db, await openWorld(db.sql, 1, seed));
    await enlistBots(arena.runner, bots);
    return arena;
  }

  /** Real days since the world opened. */
  get day(): number {
    return (this.tick - FIRST_TICK) / DAY;
  }

  diceFor(purpose: string): Dice {
    return diceFrom(this.world.seedFor(purpose));
  }

  /** Serves the world for as long as the script lasts, and then stores every zoo. */
  async serve<Result>(script: Script<Result>): Promise<Result> {
    let isOver = false;
    const [result] = await this.together([
      async () => {
        const result = await script();
        isOver = true;
        return result;
      },
      () => this.keepHouse(() => isOver),
    ]);
    await this.zoos.closeAll();
    return result;
  }

  /** For a script that measures minutes: meanwhile the bots are woken nearly as promptly as by a server. */
  async timing<Result>(script: Script<Result>): Promise<Result> {
    this.stopwatches++;
    const result = await script();
    this.stopwatches--;
    return result;
  }

  private async keepHouse(isOver: () => boolean): Promise<void> {
    let expiredAt = this.tick;
    while (!isOver()) {
      if (this.tick >= expiredAt + PAUSES.expiry) {
        await expireDue(this.db, this.tick);
        await closeBroken(this.db, this.tick);
        await openSocietysAuction(this.db, this.zoos.context.world);
        expiredAt = this.tick;
      }
      await this.runner.playDue(EVERY_BOT);
      await this.wait(this.stopwatches > 0 ? PAUSES.botsWhenTimed : PAUSES.bots);
    }
  }
}
