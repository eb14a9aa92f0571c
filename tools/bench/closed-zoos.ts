import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { eq, gt, sql } from "drizzle-orm";
import { hashOf } from "../../server/src/accounts/tokens.ts";
import { isAnyOf } from "../../server/src/db/database.ts";
import { pushPacing, pushSubscriptions, zoos } from "../../server/src/db/schema.ts";
import { messageOf, sendLetter } from "../../server/src/market/letters/letter.ts";
import { VARIANT_LISTED } from "../../server/src/market/offers/letters.ts";
import { BYSTANDERS, slowingOf, timeBystanders } from "./bystanders.ts";
import { call } from "./clients.ts";
import { copyRows } from "./copies.ts";
import { watchCpu } from "./database-load.ts";
import { atLeast, atMost, type Figure, rounded } from "./figures.ts";
import { AS_IF_SUMMED } from "./lived-world.ts";
import { type Served, serveGame } from "./served.ts";
import { OPENING_TICK, type Owner } from "./stage.ts";
import { checkBooks, stage, teardown, type World } from "./worlds.ts";

const CLOSED = { plain: 90_000, selling: 10_000 };
const SETTLING_SECONDS = 10;
/** Every routine that runs at least once a minute falls in it. */
const MEASURED_SECONDS = 60;
const DUE = 1000;

export async function measureClosedZoos(): Promise<Figure[]> {
  const waking = await measureWaking();
  await teardown.run();
  return [...(await measureLyingClosed()), ...waking];
}

async function serve({ databaseUrl }: World): Promise<Served> {
  const server = await serveGame(databaseUrl);
  teardown.add(server.stop);
  return server;
}

/** Two zoos are played and closed by the game itself, and copied. Their owners left a real day ago. */
async function measureLyingClosed(): Promise<Figure[]> {
  const world = await stage(2, [{ count: 1 }, { count: 1, offers: 1 }]);
  const { db } = world;
  const [plain, selling] = world.owners as [Owner, Owner];
  await playAndLeave(world);
  await copyRows(db, plain.zooId, 2, CLOSED.plain - 1);
  await copyRows(db, selling.zooId, CLOSED.plain + 1, CLOSED.selling - 1);
  // The copies have no ledger, so its total stands in for it, and the game's summing runs as in any clean world.
  for (const statement of [...AS_IF_SUMMED, "vacuum analyze", "checkpoint"]) await db.sql.execute(statement);
  await db.sql.execute(sql`update world set origin_tick = ${OPENING_TICK + TICKS_PER_REAL_DAY}, origin_at = now()`);
  const count = await db.sql.$count(zoos);

  const server = await serve(world);
  await sleep(SETTLING_SECONDS * 1000);
  const postgresCpuMs = await watchCpu(db);
  const cpuMs = async (): Promise<[number, number]> => [(await server.usage()).cpuMs, postgresCpuMs()];
  const before = await cpuMs();
  await sleep(MEASURED_SECONDS * 1000);
  const after = await cpuMs();
  const [game, postgres] = [after[0] - before[0], after[1] - before[1]];
  const share = (milliseconds: number): number => milliseconds / (MEASURED_SECONDS * 1000);
  const from = `${rounded(share(game))} in the game and ${rounded(share(postgres))} in Postgres`;
  return [
    atMost(0.1, `Cores for ${count} closed zoos`, share(game + postgres), from),
    atMost(0, "Those of them that were woken", await db.sql.$count(zoos, gt(zoos.epoch, 1)), ""),
  ];
}

/** Each owner has asked for pushes, and has a letter that is too old for one. The subscription can reach nobody. */
async function playAndLeave(world: World): Promise<void> {
  const { db, owners } = world;
  const server = await serve(world);
  for (const owner of owners) {
    await call(server.url, "/api/commands", owner, {
      id: randomUUID(),
      type: "feed_animal",
      animal_id: owner.animalId,
    });
  }
  while ((await db.sql.$count(zoos, sql`${zoos.leaseHolder} is not null`)) > 0) await sleep(250);
  await server.stop();
  for (const { zooId, token } of owners) {
    const browser = { endpoint: `none:${zooId}/`, p256dh: "", auth: "", language: "en" as const, site: "" };
    await db.sql.insert(pushSubscriptions).values({ ...browser, zooId, tokenSha256: hashOf(token) });
    await db.sql.insert(pushPacing).values({ zooId });
    const news = messageOf(VARIANT_LISTED, { offer_id: randomUUID(), species: "lion", color_id: 0, price: 20 });
    await sendLetter(db.sql, zooId, OPENING_TICK, news);
  }
}

/** Zoos of 50 animals that have been closed for a game day all fall due at once. */
async function measureWaking(): Promise<Figure[]> {
  const world = await stage(50, [{ count: BYSTANDERS }, { count: DUE, closedForDays: 1 }]);
  const [players = [], closed = []] = world.batches;
  const isClosed = isAnyOf(
    zoos.id,
    closed.map(({ zooId }) => zooId),
  );
  const { url } = await serve(world);
  const quiet = await timeBystanders(url, players);
  let start = 0;
  const busy = await timeBystanders(url, players, async () => {
    await world.db.sql.update(zoos).set({ wakeTick: OPENING_TICK }).where(isClosed);
    start = performance.now();
  });
  const seconds = (performance.now() - start) / 1000;
  const woken = DUE - (await world.db.sql.$count(zoos, eq(zoos.epoch, 0)));
  if (woken === DUE) throw new Error("There were too few zoos to wake");
  await checkBooks(world);
  return [
    atLeast(10, "Zoos woken a second, when many are due", woken / seconds, `${woken} in ${rounded(seconds)} s`),
    slowingOf("they are woken", busy, quiet),
  ];
}
