import { FIRST_TICK, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { BotRunner } from "../../server/src/bots/runner.ts";
import type { Database } from "../../server/src/db/database.ts";
import { expireDue } from "../../server/src/market/kinds.ts";
import { type Dice, diceFrom } from "../../server/src/sim/dice.ts";
import { USUAL_RULES } from "../../server/src/sim/tick.ts";
import { openWorld, type World } from "../../server/src/world/world.ts";
import { Zoos } from "../../server/src/zoos/zoos.ts";

/** What somebody does over time. It yields the ticks to wait. */
export type Script<Result = void> = AsyncGenerator<number, Result>;

const EVERY_BOT = 1000;

/** A world at normal pace on a clock of its own, where one thing happens at a time, so that a seed decides it all. */
export class Arena {
  tick = FIRST_TICK;
  readonly zoos: Zoos;
  readonly runner: BotRunner;
  private sleepers: { readonly wakeTick: number; readonly step: () => Promise<void> }[] = [];

  private constructor(
    readonly db: Database,
    private readonly world: World,
  ) {
    const clock = { scale: 1, now: (): number => this.tick, servedSince: (): number => 0 };
    this.zoos = new Zoos({ db, world: { ...world, clock }, rules: USUAL_RULES });
    this.runner = new BotRunner(this.zoos);
    this.start(this.keepHouse());
  }

  static async open(db: Database, seed: string): Promise<Arena> {
    return new Arena(db, await openWorld(db.sql, 1, seed));
  }

  diceFor(purpose: string): Dice {
    return diceFrom(this.world.seedFor(purpose));
  }

  /** It goes on for as long as `play` lets time pass. */
  start<Result>(script: Script<Result>, onEnd?: (result: Result) => void): void {
    const step = async (): Promise<void> => {
      const next = await script.next();
      if (next.done) onEnd?.(next.value);
      else this.sleepers.push({ wakeTick: this.tick + next.value, step });
    };
    this.sleepers.push({ wakeTick: this.tick, step });
  }

  /** Lets time pass until these scripts have ended, and gives their results. */
  async play<Result>(...scripts: readonly Script<Result>[]): Promise<Result[]> {
    const results = new Map<Script<Result>, Result>();
    for (const script of scripts) this.start(script, (result) => results.set(script, result));
    while (results.size < scripts.length) {
      const first = this.sleepers.reduce((a, b) => (b.wakeTick < a.wakeTick ? b : a));
      this.sleepers = this.sleepers.filter((sleeper) => sleeper !== first);
      this.tick = first.wakeTick;
      await first.step();
    }
    return scripts.map((script) => results.get(script) as Result);
  }

  /** What a server does each real second, here every four minutes: waits come out that much longer, at worst. */
  private async *keepHouse(): Script {
    for (;;) {
      yield 4 * TICKS_PER_HOUR;
      await expireDue(this.db, this.tick);
      await this.runner.playDue(EVERY_BOT);
    }
  }
}

export async function* waiting(ticks: number): Script {
  yield ticks;
}
