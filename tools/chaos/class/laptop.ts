import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { type StagedDisk, stageDisk } from "../../staging/disk.ts";
import { GameProcess } from "../rig/game-process.ts";
import { LogTally } from "../rig/log-tally.ts";

export const ENDINGS = ["stop", "kill", "power_cut"] as const;
export type Ending = (typeof ENDINGS)[number];

const LOOK_PAUSE_MS = 200;
const HEALTH_PATIENCE_MS = 60_000;
const FULL_FOR_MS = 2000;

/** The teacher's machine: the game on its embedded database, on a disk that can fill up and lose power. */
export class Laptop {
  readonly faults: Record<Ending | "full_disk", number> = { stop: 0, kill: 0, power_cut: 0, full_disk: 0 };

  private constructor(
    readonly disk: StagedDisk,
    readonly game: GameProcess,
    private readonly log: LogTally,
  ) {}

  static async open(settings: Readonly<Record<string, string>>, teardown: Teardown): Promise<Laptop> {
    const disk = await stageDisk();
    teardown.add(disk.remove);
    const [folder, log] = [`${disk.root}/..`, new LogTally()];
    const game = await GameProcess.prepare(folder, { ...settings, ...disk.settings, TMPDIR: folder }, log, teardown);
    await game.start();
    return new Laptop(disk, game, log);
  }

  async restart(ending: Ending): Promise<void> {
    await this.end(ending);
    await this.game.start();
  }

  /** Starts the game again when the machine's clock is so much later. */
  async startLater(laterMs: number): Promise<void> {
    this.game.clock.jump(laterMs);
    await this.game.start();
  }

  async end(ending: Ending): Promise<void> {
    await this.game.kill(ending === "stop" ? "SIGTERM" : "SIGKILL");
    if (ending === "power_cut") this.disk.cutPower();
    this.faults[ending]++;
  }

  /** It fails unless the game names the cause, and then comes back by itself. */
  async fillDiskForAWhile(): Promise<void> {
    this.disk.fill();
    await this.untilHealth("has a full disk", (answer) =>
      /disk is full/.test(Refusal.safeParse(answer).data?.message ?? ""),
    );
    await sleep(FULL_FOR_MS);
    this.disk.free();
    await this.untilHealth("is well again", (answer) => !Refusal.safeParse(answer).success);
    this.faults.full_disk++;
  }

  private async untilHealth(awaited: string, isSo: (answer: unknown) => boolean): Promise<void> {
    for (const deadline = Date.now() + HEALTH_PATIENCE_MS; Date.now() < deadline; await sleep(LOOK_PAUSE_MS)) {
      const answer = await fetch(`${this.game.origin}/healthz`).catch(() => undefined);
      if (answer && isSo(await answer.json())) return;
    }
    throw new Error(`/healthz never said that it ${awaited}. The game logged: ${JSON.stringify(this.log.counts)}`);
  }
}
