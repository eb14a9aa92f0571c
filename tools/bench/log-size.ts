import { setTimeout as sleep } from "node:timers/promises";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { sql } from "drizzle-orm";
import { onlyRow } from "../../server/src/db/database.ts";
import { command, hangUp, join, mapAtOnce } from "./clients.ts";
import { atMost, type Figure, median, rounded } from "./figures.ts";
import { serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";
import { checkBooks, stage, type World } from "./worlds.ts";

const PLAYERS = 60;
const ROUNDS = 3;
/** The median batch counts, since vacuuming and the zoos' own ticks write to the same log. */
const BATCH = 10;
/** Each zoo lives this long between two of its commands, so that each commit has ticks behind it. */
const PAUSE_MS = 2000;

const COMMANDS = {
  feed: ({ animalId }) => ({ type: "feed_animal", animal_id: animalId }),
  hold: (_buyer, { offer_id }) => ({ type: "hold_offer", offer_id }),
  purchase: (_buyer, offer) => ({ type: "buy_offer", ...offer }),
} satisfies Record<string, (buyer: Owner, offer: Owner["offers"][number]) => Intention>;

type Kind = keyof typeof COMMANDS;
const KINDS = Object.keys(COMMANDS) as Kind[];

/** The bytes of Postgres's write-ahead log for one command, of this release and `beside`. */
export async function measureLogSize(beside: string | undefined): Promise<Figure[]> {
  // The largest zoo holds 140, with those that it is about to buy.
  const [small, large] = [await logOfEach(50), await logOfEach(140 - (ROUNDS + 1))];
  const old = beside === undefined ? undefined : await logOfEach(50, beside);
  const against = (target: number, title: string, bytes: number, others: number): Figure =>
    atMost(target, title, bytes / others, `${rounded(bytes)} and ${rounded(others)} bytes`);
  return KINDS.flatMap((kind) => [
    ...(old ? [against(0.2, `Log for a ${kind}, against ${beside}`, small[kind], old[kind])] : []),
    against(1.5, `Log for a ${kind}, 140 animals against 50`, large[kind], small[kind]),
  ]);
}

async function logOfEach(animals: number, checkout?: string): Promise<Record<Kind, number>> {
  const world = await stage(animals, [{ count: PLAYERS }, { count: PLAYERS, offers: ROUNDS + 1 }], checkout);
  const [buyers = [], sellers = []] = world.batches;
  const { url, stop } = await serveGame(world.databaseUrl, checkout);
  const bytes: Record<Kind, number[]> = { feed: [], hold: [], purchase: [] };
  try {
    const seats = await mapAtOnce(16, buyers, (owner) => join(url, owner));
    // The first round is not counted: after staging, the first change to each page logs the whole of it.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const kind of KINDS) {
        await sleep(PAUSE_MS);
        for (let first = 0; first < PLAYERS; first += BATCH) {
          const before = await logPosition(world);
          await mapAtOnce(4, seats.slice(first, first + BATCH), (seat, place) => {
            const offer = sellers[first + place]?.offers[round] as Owner["offers"][number];
            return command(seat, COMMANDS[kind](buyers[first + place] as Owner, offer));
          });
          if (round > 0) bytes[kind].push(((await logPosition(world)) - before) / BATCH);
        }
      }
    }
    hangUp(seats);
  } finally {
    await stop();
  }
  if (!checkout) await checkBooks(world);
  return { feed: median(bytes.feed), hold: median(bytes.hold), purchase: median(bytes.purchase) };
}

async function logPosition({ db }: World): Promise<number> {
  const { rows } = await db.sql.execute<{ bytes: number }>(
    sql`select (pg_current_wal_insert_lsn() - '0/0')::float8 as bytes`,
  );
  return onlyRow(rows).bytes;
}
