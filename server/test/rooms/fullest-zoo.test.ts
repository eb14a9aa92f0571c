import { randomUUID } from "node:crypto";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { isBare } from "@builazoo/shared/rules/land/plot";
import { expect, it } from "vitest";
import { decorateToTheBrim } from "../../../tools/staging/decorations.ts";
import { eventAbout } from "../../src/sim/events.ts";
import { noTakings } from "../../src/sim/owner/purse.ts";
import { fromSnapshot } from "../../src/zoos/format/snapshot.ts";
import { startServer } from "../support/server.ts";
import { hasPostgres, migratedPostgres, queryPostgres } from "../support/storage.ts";
import { addLion, order } from "../support/zoo.ts";

/**
 * The largest plot, as many animals as it allows with full pedigrees, as many decorations, a device on every tile that is
 * left, and a full album and report.
 */
function fillToTheBrim(zoo) {
  Object.assign(zoo, { coins: 1_000_000, renown: 1_000_000 });
  while (order(zoo, "upgrade", { facility: "plot" }).ok);
  // The ledger knows nothing of those coins, so it must not be asked to pay for the plot.
  zoo.takings = noTakings();
  const forebear = (line) => ({ line, id: randomUUID(), name: "動".repeat(20), rarity: 5, colorId: 14 });
  while (zoo.animals.length < 140)
    addLion(zoo, undefined, { pedigree: ["a", "b", "aa", "ab", "ba", "bb"].map(forebear) });

  decorateToTheBrim(zoo);
  const bare = tilesIn({ ...zoo.plot, x: 0, y: 0 }).filter((tile) => isBare(zoo.plot, tile));
  zoo.plot = { ...zoo.plot, thermostats: bare.map((tile) => ({ ...tile, kind: "cooler", level: -3 })) };
  const events = Array(60).fill(eventAbout(zoo.animals[0], { type: "animal_died", cause: "solitude", tick: 1 }));
  zoo.album = Object.fromEntries(SPECIES_IDS.map((type) => [type, BIOMES.map(({ id }) => id)]));
  zoo.report = {
    ticks: 1,
    visitors: 1,
    coins: 1,
    coins_by_reason: { visitors: 1 },
    events,
    notice_ids: events.map((_, index) => 1e9 + index),
    untold: 1,
  };
}

it.skipIf(!hasPostgres)("the fullest zoo that there can be reaches its owner whole", async () => {
  const { DATABASE_URL } = await migratedPostgres();
  const server = await startServer({ DATABASE_URL, TIME_SCALE: "0.01" });
  const owner = await server.signUp();
  const [stored] = await queryPostgres(DATABASE_URL, 'select snapshot, snapshot_version "snapshotVersion" from zoos');
  const zoo = fromSnapshot(stored);
  fillToTheBrim(zoo);
  await queryPostgres(DATABASE_URL, "update zoos set snapshot = $1", [JSON.stringify(zoo)]);

  const { animals, plot, office } = (await owner.join()).state.toJSON();

  expect(Object.values(animals).map(({ pedigree }) => JSON.parse(pedigree))).toEqual(
    zoo.animals.map(({ pedigree }) => pedigree),
  );
  expect([plot, office.report, office.album].map((json) => JSON.parse(json))).toEqual([
    zoo.plot,
    zoo.report,
    zoo.album,
  ]);
  expect(server.printed.stderr).toBe("");
});
