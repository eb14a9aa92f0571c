import { randomUUID } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RARITIES, STAGES, stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { FIRST_TICK, TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { beforeAll, describe, expect, it } from "vitest";
import { sqlOn } from "../../src/db/database.ts";
import { postgresFolder } from "../../src/db/embedded/data-dir.ts";
import { startEngine } from "../../src/db/embedded/engine.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { diceFrom } from "../../src/sim/dice.ts";
import { startServer } from "../support/server.ts";
import { emptyDatabase, newFolder } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";
import format1 from "../zoos/format-1.json";
import addedInFormat2 from "../zoos/format-2-additions.json";

// The rows are spelt out as the program wrote them at migration 0003, so nothing here follows today's shapes.

const TICK = format1.worldTick;
const WEEK = 7 * TICKS_PER_DAY;

const listing = (price) => ({
  ...format1.offers[0],
  id: randomUUID(),
  price,
  animal: { ...format1.offers[0].animal, id: randomUUID() },
});
const [sold, shown, queued] = [listing(40), listing(25), listing(26)];
const trip = { ...format1.trips[0], offerId: sold.id, animal: sold.animal };

function zooOf(parts) {
  const takings = Object.fromEntries(Object.keys(addedInFormat2.takings).map((reason) => [reason, 0]));
  const id = randomUUID();
  const bare = { id, idDice: diceFrom(id), animals: [], keepers: [], visitors: [], offers: [], trips: [], takings };
  return { ...format1, ...addedInFormat2, ...bare, ...parts };
}

const seller = zooOf({ animals: format1.animals, offers: [sold, shown, queued] });
const buyer = zooOf({ trips: [trip] });
const bots = Array.from({ length: 5 }, () => zooOf({ offers: [listing(24)] }));

/** On each side of every edge of the stages and of the value. */
const SAMPLES = RARITIES.flatMap((rarity) =>
  [0, 49.9, 50, 99.49, 99.5, 100].flatMap((health) =>
    [[1, 0], ...[0, 99, 100, 249, 250, 799, 800].map((age) => [0, age])].map(([incubation, age]) => ({
      ...shown.animal,
      ...{ rarity, health, incubation, age, adultAge: 100, lifespan: 1000 },
    })),
  ),
);

function migrationsUpTo0003() {
  const migrationsFolder = newFolder();
  cpSync(packageFile("migrations"), migrationsFolder, { recursive: true });
  const path = join(migrationsFolder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 4) }));
  return { migrationsFolder };
}

async function writeOldWorld(client) {
  const insert = (table, row) => {
    const places = Object.keys(row).map((_, index) => `$${index + 1}`);
    return client.query(`insert into ${table} (${Object.keys(row)}) values (${places})`, Object.values(row));
  };
  const register = (zoo_id, { id, type, rarity, colorId }) =>
    insert("animals", {
      id,
      zoo_id,
      type,
      rarity,
      color_id: colorId,
      whereabouts: "zoo",
      birth_zoo_id: zoo_id,
      born_tick: 0,
    });
  const offer = (seller_zoo_id, { id, price, animal }, status) =>
    insert("offers", {
      id,
      seller_zoo_id,
      price,
      animal,
      animal_id: animal.id,
      status,
      listed_tick: 9,
      closed_tick: status === "open" ? null : TICK,
    });
  const hold = ({ id, animal }, zooId, whereabouts) =>
    client.query("update animals set offer_id = $1, zoo_id = $2, whereabouts = $3 where id = $4", [
      id,
      zooId,
      whereabouts,
      animal.id,
    ]);
  const transfer = (from, to, amount, reason, offer_id = null) => {
    const [from_account, to_account] = [from, to].map((account) => (account.id ? "purse" : account));
    return insert("transfers", {
      from_account,
      from_zoo_id: from.id,
      to_account,
      to_zoo_id: to.id,
      amount,
      reason,
      offer_id,
      tick: TICK,
    });
  };

  await insert("world", { seed: "tests", origin_tick: TICK, time_scale: 0.0001 });
  for (const [place, zoo] of [seller, buyer, ...bots].entries()) {
    const { id } = zoo;
    const face = {
      name: "Old zoo",
      is_bot: bots.includes(zoo),
      x: 100 * place,
      y: 0,
      attractiveness: 0,
      reproduction: 0,
    };
    await insert("accounts", { id });
    await insert("zoos", { id, owner_id: id, ...face, plot_level: 1, snapshot_version: 2, snapshot: zoo });
    await insert("purses", { zoo_id: id });
    await transfer("mint", zoo, zoo.coins + (zoo === buyer ? 40 : 0), "grant");
    if (face.is_bot) await insert("bots", { number: bots.indexOf(zoo), zoo_id: id });
    for (const animal of zoo.animals) await register(id, animal);
    for (const listed of zoo.offers) {
      await register(id, listed.animal);
      await offer(id, listed, listed === sold ? "sold" : "open");
      await hold(listed, id, "listed");
    }
  }
  for (const animal of SAMPLES) await offer(seller.id, { id: randomUUID(), price: 1, animal }, "cancelled");

  await hold(sold, buyer.id, "truck");
  await insert("trades", { offer_id: sold.id, buyer_zoo_id: buyer.id, fee: 2, due_tick: trip.dueAt });
  await transfer(buyer, "market", 40, "purchase", sold.id);
  await transfer("market", seller, 38, "sale", sold.id);
  await transfer("market", "fees", 2, "fee", sold.id);
  const message = { type: "offer_sold", offer_id: sold.id, proceeds: 38 };
  await insert("inbox", { zoo_id: seller.id, due_tick: TICK, message });
}

describe("a world from before holds, expiry and wanted orders", () => {
  let location;
  let world;

  beforeAll(async () => {
    location = await emptyDatabase();
    const engine = location.DATA_DIR && (await startEngine(postgresFolder(location.DATA_DIR)));
    const client = new pg.Client(engine ? engine.connection : location.DATABASE_URL);
    await client.connect();
    await migrate(sqlOn(client), migrationsUpTo0003());
    await writeOldWorld(client);
    expect((await client.query("table dashboard.violations")).rows).toEqual([]);
    await client.end();
    await engine?.stop();

    world = await openTestWorld(location);
    world.wait(TICK - FIRST_TICK);
  });

  it("has clean books, with its letter still unread", async () => {
    expect(await world.rows("select from inbox")).toHaveLength(1);
    await world.expectCleanBooks();
  });

  it("gives each offer the species, the stage and the value that the rules give", async () => {
    const offers = await world.rows("select animal, species, stage, value from offers join escrows using (id)");
    expect(offers).toEqual(
      offers.map(({ animal }) => ({ animal, species: "lion", stage: stageOf(animal), value: marketValue(animal) })),
    );
    expect(new Set(offers.map(({ stage }) => stage))).toEqual(new Set(STAGES));
  });

  it("gives an open offer a week for each place in its queue, and a bot a personality", async () => {
    const ends = `select expires_tick::int from offers where status = 'open' and seller_zoo_id = '${seller.id}' order by rank`;
    expect(await world.rows(ends)).toEqual([{ expires_tick: TICK + WEEK }, { expires_tick: TICK + 2 * WEEK }]);
    const personalities = (await world.rows("select personality from bots order by number")).flatMap(Object.values);
    expect(personalities).toEqual(["trader", "breeder", "collector", "showman", "trader"]);
  });

  it("pays for the old sale, sells the offer on show, delivers both, and lets the queued one expire", async () => {
    const [selling, buying] = [seller, buyer].map(({ id }) => playerOf(world.zoos, id));
    expect((await selling.look()).coins).toBe(seller.coins + 38);
    expect((await buying.browse()).map(({ id }) => id)).toContain(queued.id);
    expect(await buying.buy({ offer_id: shown.id, price: 25 })).toMatchObject({ ok: true });

    await world.expireAt(TICK + 2 * WEEK);
    await Promise.all([selling.look(), buying.look()]);

    const holders = await Promise.all(
      [sold, shown, queued].map(({ animal }) => world.holderOf({ animal_id: animal.id })),
    );
    expect(holders).toEqual([buyer, buyer, seller].map(({ id }) => [id, "zoo"]));
    await world.expectCleanBooks();
  });

  it("is served, and each of its bots plays on", async () => {
    await world.zoos.closeAll();
    await world.rows(`update world set origin_tick = ${world.now()}; update bots set wake_tick = ${world.now()}`);
    await world.close();
    const server = await startServer({
      ...location,
      BOTS: "5",
      TIME_SCALE: "0.01",
      ADMIN_TOKEN: "the-hosts-own-token",
    });

    const botsThatActed = async () => {
      const { decisions } = (
        await server.call("/api/admin/bots/decisions?limit=1000", { token: "the-hosts-own-token" })
      ).body;
      return new Set(decisions.filter(({ outcome }) => outcome === "ok").map(({ zoo_id }) => zoo_id));
    };
    await expect.poll(botsThatActed).toEqual(new Set(bots.map(({ id }) => id)));
    expect(server.printed.stderr).toBe("");
  });
});
