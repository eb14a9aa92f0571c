import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { PROBATION } from "@builazoo/shared/economy";
import { sitePosition } from "@builazoo/shared/rules/map/geography";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { renownFor } from "@builazoo/shared/rules/renown";
import { sql } from "drizzle-orm";
import { type Database, onlyRow } from "../../server/src/db/database.ts";
import { POSTGRES_CONNECTIONS } from "../../server/src/db/open.ts";
import { prepared } from "../../server/src/db/prepared.ts";
import { movesOf } from "../../server/src/ledger/postings.ts";
import { settlementOf } from "../../server/src/market/deals/settlement.ts";
import { readGoingPrices } from "../../server/src/market/going-prices.ts";
import { buyOffer } from "../../server/src/market/offers/purchase.ts";
import { bareZoo } from "../../server/src/sim/founding.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { COMMANDS_AT_ONCE, command, hangUp, join, mapAtOnce } from "./clients.ts";
import { atLeast, type Figure, median, rateOf, rounded } from "./figures.ts";
import { OPENING_TICK, type Owner } from "./stage.ts";
import { newDatabase, postgresPrograms } from "./worlds.ts";

const PGBENCH_SECONDS = 8;
const BUYERS_IN_A_WAVE = 100;

/** Transactions a second of pgbench's TPC-B-like test, with as many connections as the game has, and a branch for each. */
export async function runPgbench(): Promise<number> {
  const databaseUrl = await newDatabase();
  const pgbench = (...flags: (string | number)[]): Promise<{ stdout: string }> =>
    promisify(execFile)(joinPath(postgresPrograms(), "pgbench"), [...flags.map(String), databaseUrl]);
  await pgbench("--initialize", "--scale", POSTGRES_CONNECTIONS);
  const { stdout } = await pgbench("--client", POSTGRES_CONNECTIONS, "--time", PGBENCH_SECONDS);
  return Number(/^tps = ([\d.]+)/m.exec(stdout)?.[1]);
}

function againstPgbench(target: number, figure: string, rate: number, pgbench: number): Figure {
  return atLeast(target, figure, rate / pgbench, `${rounded(rate)} and ${rounded(pgbench)} a second`);
}

/** What `store_zoo` calls for a deal. */
const settlement = prepared("settlement", (db) =>
  db
    .select({ code: sql<string | null>`code` })
    .from(sql`settle_deal(${sql.placeholder("terms")}, ${sql.placeholder("moves")}) as code`),
);

/** Each zoo buys the offer of one far down the list. No snapshot is stored, so the world is of no use afterwards. */
export async function measureSettling(db: Database, owners: readonly Owner[], pgbench: number): Promise<Figure> {
  const id = randomUUID();
  const model = bareZoo({ id, seed: id, position: sitePosition(0), region: 0, worldTick: 0, presentUntil: 0 }, 0);
  model.renown = renownFor(PROBATION.untilRank);
  const readPrices = (): Promise<GoingPrices> => readGoingPrices(db, OPENING_TICK);
  const rate = await rateOf(owners.length, () =>
    mapAtOnce(2 * POSTGRES_CONNECTIONS, owners, async ({ zooId, site }, index) => {
      const [offer] = owners[(index + (owners.length >> 1)) % owners.length]?.offers ?? [];
      const zoo: Zoo = { ...model, position: sitePosition(site), trips: [] };
      const request = { kind: "offer", type: "buy", offerId: offer?.offer_id ?? "", price: offer?.price ?? 0 } as const;
      const granted = await buyOffer(db.sql, { zooId, tick: OPENING_TICK, isBot: false, zoo, readPrices }, request);
      if (!granted.ok || !granted.deal) throw new Error(`No deal was made: ${JSON.stringify(granted)}`);
      const [terms, moves] = [settlementOf(granted.deal), movesOf(granted.deal.transfers)];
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
}

/** The buyers come in waves, and only the buying is timed: a truck holds few animals, so it takes many zoos. */
export async function measurePurchases(url: string, { buyers, sellers }: Crowd, pgbench: number): Promise<Figure> {
  const rates: number[] = [];
  for (let first = 0; first < buyers.length; first += BUYERS_IN_A_WAVE) {
    const seats = await mapAtOnce(16, buyers.slice(first, first + BUYERS_IN_A_WAVE), (owner) => join(url, owner));
    const wanted = seats.map((_seat, index) => sellers[first + index]?.offers ?? []);
    rates.push(
      await rateOf(wanted.flat().length, () =>
        mapAtOnce(COMMANDS_AT_ONCE, seats, async (seat, index) => {
          for (const offer of wanted[index] ?? []) await command(seat, { type: "buy_offer", ...offer });
        }),
      ),
    );
    hangUp(seats);
  }
  return againstPgbench(0.2, "Purchases from socket to answer, against pgbench", median(rates), pgbench);
}
