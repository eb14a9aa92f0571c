import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { load } from "../../src/db/backup/load.ts";
import { checkBackup } from "../../src/db/backup/read-file.ts";
import { inTarget } from "../../src/db/backup/target.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { FORMAT_STEPS } from "../../src/zoos/format/steps.ts";
import { startServer } from "../support/server.ts";
import { emptyEmbedded, hasPostgres, realPostgres } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";
import { countsOf, storeNewWorld } from "./new-world.ts";

const FOLDER = packageFile("server/test/upgrades/worlds");
if (process.env.STORE_WORLD) await storeNewWorld(FOLDER);
const WORLDS = readdirSync(FOLDER).filter((name) => name.endsWith(".gz"));
const LAST_RELEASED = "0017.gz";

/** The backup's rows by table, each with its columns' names. */
function tablesIn(name) {
  const tables = {};
  let heading;
  for (const line of gunzipSync(readFileSync(`${FOLDER}/${name}`))
    .toString()
    .trimEnd()
    .split("\n")
    .map((text) => JSON.parse(text))) {
    if (line.kind === "table") [heading, tables[line.name]] = [line, []];
    if (Array.isArray(line))
      tables[heading.name].push(Object.fromEntries(heading.columns.map((column, index) => [column, line[index]])));
  }
  return tables;
}

it("a world is stored in the zoos' current format", () => {
  const formats = WORLDS.flatMap((name) => tablesIn(name)["public.zoos"].map((zoo) => Number(zoo.snapshot_version)));
  expect(formats, "See docs/developers/upgrades.md").toContain(FORMAT_STEPS.length + 1);
});

describe.each(WORLDS)("the stored world %s", (name) => {
  const file = `${FOLDER}/${name}`;
  const facts = JSON.parse(readFileSync(file.replace(/gz$/, "json"), "utf8"));

  it("has some of everything", () => {
    for (const [what, count] of Object.entries(facts.counts)) expect(count, what).toBeGreaterThan(0);
  });

  // Both databases run the same migrations, and the embedded one takes five times as long.
  const databases = hasPostgres ? [["Postgres", realPostgres]] : [];
  if (!hasPostgres || name === LAST_RELEASED) databases.push(["the embedded database", emptyEmbedded]);

  it.for(databases)("opens whole on %s, and plays on", async ([, newLocation]) => {
    const location = await newLocation();
    const header = await checkBackup(file);
    expect(await inTarget(location, (tx) => load(tx, file, header))).toEqual([]);

    const restored = await openTestWorld(location);
    expect(await countsOf(restored.rows)).toEqual(facts.counts);
    await restored.expectCleanBooks();
    const { animals, id: buyerId } = facts.buyer.zoo;
    expect(await restored.rows("select animal_id as id, name from dashboard.animals")).toEqual(
      expect.arrayContaining(animals.map(({ id, name }) => ({ id, name }))),
    );
    const { length: bought } = await restored.rows(`select from dashboard.trades where buyer_zoo_id = '${buyerId}'`);
    const [{ purse }] = await restored.rows(`select coins::int as purse from purses where zoo_id = '${buyerId}'`);
    expect(await restored.rows("select week, animals, zoos from reserves order by week")).toEqual(
      await restored.rows(
        "select week, animals::int, (players + bots)::int as zoos from dashboard.reserves order by week",
      ),
    );
    // As though no time had passed, and the stored replies were still within their week.
    await restored.rows(`update world set origin_tick = ${facts.tick}, origin_at = now(), time_scale = 0.01`);
    await restored.rows("update command_outcomes set created_at = now()");
    await restored.close();

    const server = await startServer({ ...location, TIME_SCALE: "0.01", BOTS: String(facts.counts.bots) });
    const [seller, buyer, unread] = [facts.seller, facts.buyer, facts.unread].map(server.playAs);
    expect(await seller.zoo()).toMatchObject(facts.seller.zoo);
    expect(await buyer.zoo()).toMatchObject(facts.buyer.zoo);
    expect((await unread.zoo()).offers).toEqual([]);
    expect((await unread.ask("/api/notices?topic=sales")).body.notices.map(({ is_read }) => is_read)).toContain(false);
    const { notices: purchases } = (await buyer.ask("/api/notices?topic=purchases")).body;
    expect(purchases.filter(({ trade }) => trade)).toHaveLength(bought);
    expect((await buyer.ask("/api/zoos?name=SÉLLER")).body.zoos).toMatchObject([{ id: facts.seller.zoo.id }]);
    expect((await buyer.send(facts.answered.command)).body).toEqual(facts.answered.reply);
    expect((await server.call("/api/sessions", { body: facts.login })).body.zoo_id).toBe(facts.seller.zoo.id);

    const exported = (await buyer.ask("/api/account/export")).body;
    expect(exported.trades.filter(({ buyer_zoo_id }) => buyer_zoo_id === buyerId)).toHaveLength(bought);
    expect(exported.wanted.map(({ wanted_id }) => wanted_id)).toContain(facts.buyer.zoo.wanted[0].id);
    expect(exported.ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(purse);

    const { offer_id } = facts.seller.zoo.offers[0];
    const { color_id, rarity } = (await buyer.ask(`/api/offers/${offer_id}`)).body.animal;
    const alike = `/api/offers?zoo_id=${facts.seller.zoo.id}&color_id=${color_id}&least_rarity=${rarity}`;
    expect(JSON.stringify((await buyer.ask(alike)).body.offers)).toContain(offer_id);
    expect((await seller.send({ type: "reprice_offer", offer_id, price: 12 })).body).toEqual({ ok: true });
    expect((await buyer.send({ type: "buy_offer", offer_id, price: 12 })).body).toMatchObject({ ok: true });
    const wanted_id = facts.buyer.zoo.wanted[0].id;
    expect((await buyer.send({ type: "cancel_wanted", wanted_id })).body).toEqual({ ok: true });
    expect(await server.stop()).toMatchObject({ exitCode: 0, stderr: "" });

    const later = await openTestWorld(location);
    await later.expireAt(facts.tick + TICKS_PER_DAY);
    for (const { id } of await later.rows("select id from zoos where status = 'open'"))
      await playerOf(later.zoos, id).look();
    expect(await countsOf(later.rows)).toMatchObject({ on_trucks: 0, letters: 0 });
    const toldOf = async (type) => (await later.rows(`select from notices where event ->> 'type' = '${type}'`)).length;
    const [{ sales, deaths }] = await later.rows(`
      with players as (select zoo_id from dashboard.zoos where not is_bot)
      select (select count(*)::int from dashboard.trades where seller_zoo_id in (table players)) as sales,
        (select count(*)::int from animals where whereabouts = 'dead' and zoo_id in (table players)) as deaths`);
    expect([await toldOf("offer_sold"), await toldOf("animal_died")]).toEqual([sales, deaths]);
    await later.expectCleanBooks();
  });
});
