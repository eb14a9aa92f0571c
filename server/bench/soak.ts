import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../src/db/open.ts";
import { MEGABYTE, sizeOfTree } from "../src/host/disk.ts";
import { Teardown } from "../src/host/teardown.ts";
import { command, hangUp, join, mapAtOnce } from "./clients.ts";
import { atMost, type Figure, median, quantile, rounded } from "./figures.ts";
import { serveEmbedded } from "./served.ts";
import { stageCopies } from "./stage.ts";
import { benchZoo } from "./zoo.ts";

const PLAYERS = 30;
const COMMANDS_EACH = 1200;
/** At most 150 commands a second in all, which is more than 300 players send. */
const TURN_MS = 200;
const STAGES = 6;
/** A command's reply is kept for a week, and that takes about 300 bytes with its indexes. Its zoo takes 9,000. */
const MOST_BYTES_A_COMMAND = 1000;
const LONGEST_ANSWER_MS = 500;

/** Thirty zoos of 50 animals send 36,000 commands to the embedded database, in about four minutes. */
export async function measureSoak(): Promise<Figure[]> {
  const teardown = new Teardown();
  try {
    const DATA_DIR = await mkdtemp(joinPath(tmpdir(), "builazoo-soak-"));
    teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
    const db = await openDatabase({ DATA_DIR });
    const [owners = []] = await stageCopies(db, benchZoo(50), [{ count: PLAYERS }]).finally(() => db.close());
    const { url, stop } = await serveEmbedded({ DATA_DIR });
    teardown.add(stop);
    const players = await mapAtOnce(16, owners, async (owner) => ({ owner, seat: await join(url, owner) }));
    teardown.add(() => hangUp(players.map(({ seat }) => seat)));

    const times: number[] = [];
    const sizes = [await sizeOfTree(DATA_DIR)];
    for (let stage = 0; stage < STAGES; stage++) {
      await mapAtOnce(PLAYERS, players, async ({ owner, seat }, index) => {
        await sleep((index * TURN_MS) / PLAYERS);
        for (let turn = 0; turn < COMMANDS_EACH / STAGES; turn++) {
          const answer = command(seat, { type: "allow_breeding", animal_id: owner.animalId, allowed: false });
          times.push((await Promise.all([answer, sleep(TURN_MS)]))[0]);
        }
      });
      sizes.push(await sizeOfTree(DATA_DIR));
      console.error(`  ${times.length} commands: ${rounded((sizes.at(-1) ?? 0) / MEGABYTE)} MB`);
    }

    const growth = ((sizes.at(-1) ?? 0) - (sizes[STAGES / 2] ?? 0)) / (times.length / 2);
    const megabytes = `${sizes.map((size) => Math.round(size / MEGABYTE)).join(", ")} MB`;
    const usual = `median ${rounded(median(times))} ms, p99 ${rounded(quantile(times, 0.99))} ms`;
    return [
      atMost(
        MOST_BYTES_A_COMMAND,
        "Bytes that a command adds to the folder, in a soak's second half",
        growth,
        megabytes,
      ),
      atMost(LONGEST_ANSWER_MS, "Slowest answer of the soak, in ms", Math.max(...times), usual),
    ];
  } finally {
    await teardown.run();
  }
}
