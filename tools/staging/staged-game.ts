import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packageFile } from "../../server/src/host/package-files.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { type Staging, stageWorld } from "./staged-world.ts";

const LONGEST_LIFE_MS = 10 * 60 * 1000;

export interface StagedGame {
  readonly url: string;
  /** The staged zoo's owner, as the browser stores it. */
  readonly guest: string;
}

/** Runs the built game on loopback, in a throw-away world, for as long as `use` takes. */
export async function withStagedGame<Result>(
  staging: Staging & { readonly timeScale?: number },
  bots: number,
  use: (game: StagedGame) => Promise<Result>,
): Promise<Result> {
  const teardown = new Teardown();
  try {
    const DATA_DIR = await mkdtemp(join(tmpdir(), "builazoo-staged-"));
    teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
    const guest = JSON.stringify(await stageWorld({ DATA_DIR }, staging));

    const server = spawn(process.execPath, [packageFile("dist/server/lib/builazoo.js"), "serve"], {
      cwd: DATA_DIR,
      env: { DATA_DIR, PORT: "0", BOTS: String(bots), TIME_SCALE: String(staging.timeScale ?? 1) },
      stdio: ["ignore", "pipe", "inherit"],
      timeout: LONGEST_LIFE_MS,
    });
    const closed = once(server, "close");
    teardown.add(async () => {
      server.kill();
      await closed;
    });
    for await (const line of createInterface(server.stdout)) {
      const url = /open at (\S+)/.exec(line)?.[1];
      if (url) return await use({ url, guest });
    }
    throw new Error("The staged game did not start");
  } finally {
    await teardown.run();
  }
}
