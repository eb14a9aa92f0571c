import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresFolder } from "../../server/src/db/embedded/data-dir.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { MEGABYTE, sizeOfTree } from "../../server/src/host/disk.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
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
/** The 64 MB that bring a checkpoint, and the files in which they begin and end. */
const LONGEST_LOG_MB = 96;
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
    const sizeOf = (part: string): Promise<number> => sizeOfTree(joinPath(postgresFolder(DATA_DIR), part));
    const tables = [await sizeOf("base")];
    const logs = [await sizeOf("pg_wal")];
    for (let stage = 0; stage < STAGES; stage++) {
      await mapAtOnce(PLAYERS, players, async ({ owner, seat }, index) => {
        await sleep((index * TURN_MS) / PLAYERS);
        for (let turn = 0; turn < COMMANDS_EACH / STAGES; turn++) {
          const answer = command(seat, { type: "allow_breeding", animal_id: owner.animalId, allowed: false });
          times.push((await Promise.all([answer, sleep(TURN_MS)]))[0]);
        }
      });
      tables.push(await sizeOf("base"));
      logs.push(await sizeOf("pg_wal"));
      console.error(`  ${times.length} commands`);
    }

    const growth = ((tables.at(-1) ?? 0) - (tables[STAGES / 2] ?? 0)) / (times.length / 2);
    const listed = (sizes: number[]): string => `${sizes.map((size) => Math.round(size / MEGABYTE)).join(", ")} MB`;
    const usual = `median ${rounded(median(times))} ms, p99 ${rounded(quantile(times, 0.99))} ms`;
    return [
      atMost(MOST_BYTES_A_COMMAND, "Bytes that a command adds to the tables, late in a soak", growth, listed(tables)),
      atMost(LONGEST_LOG_MB, "Longest log of the soak, in MB", Math.max(...logs) / MEGABYTE, listed(logs)),
      atMost(LONGEST_ANSWER_MS, "Slowest answer of the soak, in ms", Math.max(...times), usual),
    ];
  } finally {
    await teardown.run();
  }
}
