import { randomUUID } from "node:crypto";
import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { freePenSites } from "@builazoo/shared/rules/layout";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { applyCommand } from "../../src/sim/commands/apply.ts";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { createEgg } from "../../src/sim/loot.ts";
import { layOutPen } from "../../src/sim/pens.ts";
import { admit, putInPen } from "../../src/sim/placement.ts";
import { advance } from "../../src/sim/tick.ts";

/** Autumn changes no temperature and no rate, so figures can be read straight from the tables. */
export const AUTUMN_NOON = 14 * TICKS_PER_DAY + 12 * TICKS_PER_HOUR;

export function charter(changes = {}) {
  return {
    id: "5f0c6f1e-7a55-4c1b-9d53-0d4a7b6c9e21",
    seed: "0123456789abcdef0123456789abcdef",
    region: biomeNamed("savanna").id,
    worldTick: AUTUMN_NOON,
    presentUntil: AUTUMN_NOON + 1000 * TICKS_PER_DAY,
    ...changes,
  };
}

/** A newcomer's zoo without its eggs. */
export function emptyZoo(changes = {}) {
  return { ...newcomerZoo(charter()), animals: [], ...changes };
}

export function addPen(zoo, biomeKey, thermostat = null) {
  return layOutPen(zoo, freePenSites(zoo.plot)[0], { biome: biomeNamed(biomeKey).id, thermostat });
}

/** A grown lion, whose home is the savanna. Without a pen, it waits at the reception. */
export function addLion(zoo, pen, changes = {}) {
  const egg = createEgg(zoo, SPECIES.lion, 1, SPECIES.lion.nativeBiome);
  const lion = admit(zoo, { ...egg, incubation: 0, age: Math.round(egg.lifespan / 2), ...changes });
  if (pen) putInPen(zoo, lion, pen);
  return lion;
}

export function live(zoo, hours, rules = { shelter: true }) {
  return advance(zoo, zoo.worldTick + Math.round(hours * TICKS_PER_HOUR), rules);
}

export function order(zoo, type, fields = {}) {
  return applyCommand(zoo, { id: randomUUID(), type, ...fields });
}
