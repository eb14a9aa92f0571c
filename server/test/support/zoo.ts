import { createHash, randomUUID } from "node:crypto";
import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { RANKS } from "@builazoo/shared/economy";
import { Command } from "@builazoo/shared/protocol/commands";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { expect } from "vitest";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { admit, putInPen } from "../../src/sim/animals/placement.ts";
import { applyCommand } from "../../src/sim/commands/apply.ts";
import { copyOf } from "../../src/sim/draft.ts";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { layOutPen } from "../../src/sim/land/grounds.ts";
import { advance, USUAL_RULES } from "../../src/sim/tick.ts";
import { fromSnapshot, toSnapshot } from "../../src/zoos/format/snapshot.ts";

/** Autumn changes no temperature and no rate, so figures can be read straight from the tables. */
export const AUTUMN_NOON = 14 * TICKS_PER_DAY + 12 * TICKS_PER_HOUR;

/** A zoo so deep in debt that its feeders stay empty whatever visitors pay. */
export const UNFED = { coins: -1_000_000, rations: 0 };

export function seedNumbered(number) {
  return createHash("sha256").update(String(number)).digest("hex");
}

export function charter(changes = {}) {
  return {
    id: "5f0c6f1e-7a55-4c1b-9d53-0d4a7b6c9e21",
    seed: "0123456789abcdef0123456789abcdef",
    position: { x: 0, y: 0 },
    region: biomeNamed("savanna").id,
    worldTick: AUTUMN_NOON,
    presentUntil: AUTUMN_NOON + 1000 * TICKS_PER_DAY,
    ...changes,
  };
}

/** A newcomer's zoo without its eggs, and with the renown that opens every level. */
export function emptyZoo(changes = {}) {
  return { ...newcomerZoo(charter()), animals: [], renown: RANKS.at(-1).renown, ...changes };
}

export function addPen(zoo, biomeKey, thermostat = null) {
  return layOutPen(zoo, freePenSites(zoo.plot)[0], { biome: biomeNamed(biomeKey).id, thermostat });
}

/** A grown lion, whose home is the savanna. Without a pen, it waits at the reception. It is no novelty. */
export function addLion(zoo, pen, changes = {}) {
  const egg = createEgg(zoo, SPECIES.lion, 1, SPECIES.lion.nativeBiome);
  const lion = admit(zoo, { ...egg, incubation: 0, age: Math.round(egg.lifespan / 2), ...changes });
  if (pen) putInPen(zoo, lion, pen);
  zoo.shown = zoo.album;
  return lion;
}

/** An entry of a pedigree: this animal, or one that nobody else descends from. */
export function forebear(line, { id } = { id: randomUUID() }) {
  return { line, id, name: "Forebear", rarity: 1, colorId: 0 };
}

/** The pen that a newcomer's zoo comes with: savanna, from 11, 9 to 16, 12, with its feeder at 12, 9. */
export function firstPen(zoo) {
  return groundAt(terrainOf(zoo.plot), 11, 9).pen;
}

/** A lion that stays on its tile, and so neither eats nor strolls. */
export function addStillLion(zoo, tile, changes = {}) {
  return Object.assign(addLion(zoo, undefined, changes), tile, { place: "pen", busyFor: 1_000_000 });
}

export function live(zoo, hours, rules = USUAL_RULES) {
  return advance(zoo, zoo.worldTick + Math.round(hours * TICKS_PER_HOUR), rules);
}

/** Calls `look` after each tick, with that tick's events, and returns what it gave. */
export function watch(zoo, hours, look) {
  return Array.from({ length: Math.round(hours * TICKS_PER_HOUR) }, () => look(live(zoo, 1 / TICKS_PER_HOUR)));
}

export function ofType(events, wanted) {
  return events.filter(({ type }) => type === wanted);
}

/** Parsed as a player's command is, so a test cannot send what a player could not. */
export function order(zoo, type, fields = {}) {
  return applyCommand(zoo, Command.parse({ id: randomUUID(), type, ...fields }));
}

/** What an accepted command takes from the purse. */
export function priceOf(zoo, type, fields) {
  const before = zoo.coins;
  expect(order(zoo, type, fields)).toMatchObject({ ok: true });
  return before - zoo.coins;
}

/** The code of a refusal, which must have changed nothing. */
export function refusalOf(zoo, type, fields) {
  const before = copyOf(zoo);
  const { code } = order(zoo, type, fields);
  expect(zoo).toEqual(before);
  return code;
}

export function savedAndLoaded(zoo) {
  return fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(zoo))));
}
