import { execFile } from "node:child_process";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { sitePosition } from "@builazoo/shared/rules/geography";
import { sql } from "drizzle-orm";
import { type Database, onlyRow } from "../src/db/database.ts";
import { POSTGRES_CONNECTIONS } from "../src/db/open.ts";
import { prepared } from "../src/db/prepared.ts";
import { movesOf } from "../src/ledger/postings.ts";
import { quote } from "../src/market/purchase.ts";
import { termsOf, transfersFor } from "../src/market/settlement.ts";
import { call, command, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { atLeast, atMost, type Figure, median, quantile, rounded } from "./figures.ts";
import { serveGame } from "./served.ts";
import { OPENING_TICK, type Owner } from "./stage.ts";

const PGBENCH_SECONDS = 8;
const COMMANDS_AT_ONCE = 40;
const IDLE_COMMANDS = 300;
const LOADED_SECONDS = 10;

/** Transactions a second of pgbench's TPC-B-like test, with as many connections as the game has, and a branch for each. */
export async function runPgbench(binaries: string, databaseUrl: string): Promise<number> {
  const pgbench = (...flags: (string | number)[]): Promise<{ stdout: string }> =>
    promisify(execFile)(joinPath(binaries, "pgbench"), [...flags.map(String), databaseUrl]);
  await pgbench("--initialize", "--scale", POSTGRES_CONNECTIONS);
  const { stdout } = await pgbench("--client", POSTGRES_CONNECTIONS, "--time", PGBENCH_SECONDS);
  return Number(/^tps = ([\d.]+)/m.exec(stdout)?.[1]);
}

async function rateOf(count: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (1000 * count) / (performance.now() - start);
}

function againstPgbench(target: number, figure: string, rate: number, pgbench: number): Figure {
  return atLeast(target, figure, rate / pgbench, `${rounded(rate)} and ${rounded(pgbench)} a second`);
}

/** What `store_zoo` calls for a purchase. */
const settlement = prepared("settlement", (db) =>
  db
    .select({ code: sql<string | null>`code` })
    .from(sql`settle_purchase(${sql.placeholder("terms")}, ${sql.placeholder("moves")}) as code`),
);

/** Each zoo buys the offer of one far down the list. No snapshot is stored, so the world is of no use afterwards. */
export async function measureSettling(db: Database, owners: readonly Owner[], pgbench: number): Promise<Figure> {
  const rate = await rateOf(owners.length, () =>
    mapAtOnce(2 * POSTGRES_CONNECTIONS, owners, async ({ zooId, site }, index) => {
      const [offer] = owners[(index + (owners.length >> 1)) % owners.length]?.offers ?? [];
      const buyer = { zooId, tick: OPENING_TICK, isBot: false, home: sitePosition(site), speed: 1 };
      const quoted = await quote(db.sql, buyer, offer?.offer_id ?? "", offer?.price ?? 0);
      if (!quoted.ok) throw new Error(`A quote was refused: ${quoted.code}`);
      const [terms, moves] = [termsOf(quoted.deal), movesOf(transfersFor(quoted.deal))];
      const { code } = onlyRow(await settlement(db.sql).execute({ terms, moves }));
      if (code !== null) throw new Error(`A purchase was refused: ${code}`);
    }),
  );
  return againstPgbench(1, "Purchases at the market's interface, against pgbench", rate, pgbench);
}

export interface Crowd {
  /** Each buys all the offers of one seller, in their order. */
  readonly buyers: readonly Owner[];
  readonly sellers: readonly Owner[];
  /** Closed for 20 days. */
  readonly absentees: readonly Owner[];
}

export async function measureCommands(databaseUrl: string, crowd: Crowd, pgbench: number): Promise<Figure[]> {
  const { buyers, sellers, absentees } = crowd;
  const server = await serveGame(databaseUrl);
  const seats: Seated[] = [];
  try {
    seats.push(...(await mapAtOnce(16, buyers, (owner) => join(server.url, owner))));
    const feed = (turn: number): Promise<number> => {
      const index = turn % seats.length;
      return command(seats[index] as Seated, { type: "feed_animal", animal_id: buyers[index]?.animalId ?? "" });
    };
    await mapAtOnce(COMMANDS_AT_ONCE, [...seats, ...seats], (_seat, turn) => feed(turn));

    const purchases = sellers.slice(0, seats.length).flatMap(({ offers }) => offers).length;
    const rate = await rateOf(purchases, () =>
      mapAtOnce(COMMANDS_AT_ONCE, seats, async (seat, index) => {
        for (const offer of sellers[index]?.offers ?? []) await command(seat, { type: "buy_offer", ...offer });
      }),
    );

    // Until the trucks are back and their animals have settled in.
    await sleep(25_000);
    const idle: number[] = [];
    for (let turn = 0; turn < IDLE_COMMANDS; turn++) idle.push(await feed(turn));
    const { times, catchUps } = await underLoad(
      rate / 2,
      feed,
      absentees.map((owner) => () => call(server.url, "/api/zoo", owner)),
    );
    const [p99, calm] = [quantile(times, 0.99), median(idle)];
    return [
      againstPgbench(0.2, "Purchases from socket to answer, against pgbench", rate, pgbench),
      atMost(
        10,
        "p99 of a command under load, against the idle median",
        p99 / calm,
        `${rounded(p99)} and ${rounded(calm)} ms, at ${rounded(rate / 2)} a second during ${catchUps} catch-ups`,
      ),
    ];
  } finally {
    hangUp(seats);
    await server.stop();
  }
}

/** Commands go out on a fixed schedule, whether or not the last was answered, and are timed from when they were due. */
async function underLoad(
  perSecond: number,
  send: (turn: number) => Promise<unknown>,
  catchUps: readonly (() => Promise<unknown>)[],
): Promise<{ times: number[]; catchUps: number }> {
  const start = performance.now();
  const isOver = (): boolean => performance.now() - start >= LOADED_SECONDS * 1000;
  let done = 0;
  const catchingUp = mapAtOnce(2, catchUps, async (catchUp) => {
    if (isOver()) return;
    await catchUp();
    done++;
  });

  const answers: Promise<number>[] = [];
  for (let turn = 0; turn < perSecond * LOADED_SECONDS; turn++) {
    const dueAt = start + (1000 * turn) / perSecond;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    answers.push(send(turn).then(() => performance.now() - dueAt));
  }
  const [times] = await Promise.all([Promise.all(answers), catchingUp]);
  if (done === catchUps.length) throw new Error("There were too few zoos to catch up");
  return { times, catchUps: done };
}
