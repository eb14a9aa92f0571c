import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sql } from "drizzle-orm";
import { openDatabase } from "../../server/src/db/open.ts";
import { world } from "../../server/src/db/schema.ts";
import { packageFile } from "../../server/src/host/package-files.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { type Staging, stageWorld } from "./staged-world.ts";

const LONGEST_LIFE_MS = 10 * 60 * 1000;

export interface StagedGame {
  readonly url: string;
  /** The staged zoo's owner, as the browser stores it. */
  readonly guest: string;
  /** Stops the game, moves the world's clock on, and starts it again at the same address. */
  skip(ticks: number): Promise<void>;
}

interface Served {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the built game on loopback, in a throw-away world, for as long as `use` takes. */
export async function withStagedGame<Result>(
  staging: Staging,
  bots: number,
  use: (game: StagedGame) => Promise<Result>,
): Promise<Result> {
  const teardown = new Teardown();
  try {
    const DATA_DIR = await mkdtemp(join(tmpdir(), "builazoo-staged-"));
    teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
    const guest = JSON.stringify(await stageWorld({ DATA_DIR }, staging));
    let served = await serve(DATA_DIR, bots, "0");
    teardown.add(() => served.stop());

    const skip = async (ticks: number): Promise<void> => {
      await served.stop();
      const db = await openDatabase({ DATA_DIR });
      await db.sql.update(world).set({ originTick: sql`${world.originTick} + ${ticks}` });
      await db.close();
      served = await serve(DATA_DIR, bots, new URL(served.url).port);
    };
    return await use({ url: served.url, guest, skip });
  } finally {
    await teardown.run();
  }
}

async function serve(DATA_DIR: string, bots: number, PORT: string): Promise<Served> {
  const server = spawn(process.execPath, [packageFile("dist/server/lib/builazoo.js"), "serve"], {
    cwd: DATA_DIR,
    env: { DATA_DIR, PORT, BOTS: String(bots), LOG_LEVEL: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: LONGEST_LIFE_MS,
  });
  const closed = once(server, "close");
  const stop = async (): Promise<void> => {
    server.kill();
    await closed;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /open at (\S+)/.exec(line)?.[1];
    if (url) return { url, stop };
  }
  throw new Error("The staged game did not start");
}
