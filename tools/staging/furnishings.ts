import { randomUUID } from "node:crypto";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { FACILITIES, type Facility } from "@builazoo/shared/catalog/facilities";
import { GOAL_IDS } from "@builazoo/shared/catalog/goals";
import { nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { lootRarityOdds } from "@builazoo/shared/rules/animals/loot";
import { freePenSites, penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { rankNeededFor, renownFor } from "@builazoo/shared/rules/renown";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { createEgg } from "../../server/src/sim/animals/loot.ts";
import { admit, putInPen } from "../../server/src/sim/animals/placement.ts";
import { applyCommand } from "../../server/src/sim/commands/apply.ts";
import { draw, rollBetween } from "../../server/src/sim/dice.ts";
import { layOutPen } from "../../server/src/sim/land/grounds.ts";
import { earn } from "../../server/src/sim/owner/purse.ts";
import { babyOf } from "../../server/src/sim/systems/births.ts";
import { advance, USUAL_RULES } from "../../server/src/sim/tick.ts";
import type { Resident, Zoo } from "../../server/src/sim/zoo.ts";

// Zoos that would take a player weeks, for screenshots, browser tests and the benchmark.

const SHOWCASE = {
  pens: [
    ["giraffe", "zebra"],
    ["penguin"],
    ["yak", "panda"],
    ["flamingo"],
    ["gorilla", "toucan"],
    ["hippopotamus", "capybara"],
    ["camel", "fennec"],
  ],
  levels: { plot: 2, truck: 2, reception: 3, nursery: 3, lab: 2, research: 2, shop: 4 },
  earnings: 1500,
} as const satisfies { pens: SpeciesId[][]; levels: Record<Facility, number>; earnings: number };

/** Pens of pairs and their young. Where a pen has room, its first species has three generations. */
export function furnishShowcase(zoo: Zoo): void {
  earn(zoo, SHOWCASE.earnings, "visitors");
  for (const [facility, level] of Object.entries(SHOWCASE.levels)) upgradeTo(zoo, facility as Facility, level);
  for (const [first, ...others] of SHOWCASE.pens) {
    const pen = addPen(zoo, SPECIES[first]);
    addFamily(zoo, pen, SPECIES[first], others.length === 0);
    for (const type of others.flatMap((other) => [other, other])) house(zoo, pen, adultOf(zoo, SPECIES[type]));
  }
  for (const goal of GOAL_IDS) order(zoo, { type: "claim_goal", goal });
  openTheGates(zoo);
}

/** Far more than a plot allows, of every species and in many colours, so that few animals share a picture. */
export function furnishCrowded(zoo: Zoo, animals: number): void {
  earn(zoo, 5000, "visitors");
  upgradeTo(zoo, "plot", 5);
  const pens = freePenSites(zoo.plot).map((_, index) => {
    const natives = nativesOf(index % BIOMES.length);
    return { natives, pen: addPen(zoo, natives[0] as Species) };
  });
  for (let count = 0; zoo.animals.length < animals; count++) {
    const { natives, pen } = pens[count % pens.length] as (typeof pens)[number];
    const adult = adultOf(zoo, natives[Math.floor(count / pens.length) % natives.length] as Species);
    house(zoo, pen, { ...adult, colorId: (adult.colorId + rollBetween(zoo.dice, 0, 3)) % BIOMES.length });
  }
  openTheGates(zoo);
}

/** Coins, a quick truck, and eggs too slow to hatch in a run, which neither breed nor die. */
export function furnishDealer(zoo: Zoo, eggs: number): void {
  earn(zoo, 7500, "visitors");
  upgradeTo(zoo, "plot", 2);
  upgradeTo(zoo, "truck", 4);
  for (let count = 0; count < eggs; count++) {
    admit(zoo, createEgg(zoo, SPECIES.zebra, 1, SPECIES.zebra.nativeBiome));
  }
  // Its starters too: a zoo with nothing on show draws few visitors, and ticks cheaply.
  for (const egg of zoo.animals) egg.incubation = 1_000_000;
}

/** A pen of three generations, with keepers and visitors. */
export function furnishFamily(zoo: Zoo): void {
  addFamily(zoo, addPen(zoo, SPECIES.zebra), SPECIES.zebra, true);
  openTheGates(zoo);
}

/** Adults that outlive a run, and breed only with another zoo's stud, and a pen for their young. They stay at the reception, where nothing harms them. */
export function furnishStuds(zoo: Zoo, species: Species, studs: number): void {
  addPen(zoo, species);
  for (let count = 0; count < studs; count++) {
    const egg = createEgg(zoo, species, 1, species.nativeBiome);
    const stud = admit(zoo, { ...egg, incubation: 0, age: egg.adultAge, lifespan: 1_000_000 });
    Object.assign(stud, { isHeld: true, isBarred: true });
  }
}

function addPen(zoo: Zoo, { id, nativeBiome }: Species): Pen {
  const [site] = freePenSites(zoo.plot);
  if (!site) throw new Error(`There is no room for the pen of the ${id}`);
  return layOutPen(zoo, site, penDesignFor({ type: id, colorId: nativeBiome }));
}

function addFamily(zoo: Zoo, pen: Pen, species: Species, isLarge: boolean): void {
  const [mother, father] = [house(zoo, pen, adultOf(zoo, species)), house(zoo, pen, adultOf(zoo, species))];
  const young = (a: Animal, b: Animal): Animal => ({ ...babyOf(zoo, a, b), colorId: species.nativeBiome });
  const child = house(zoo, pen, young(mother, father));
  zoo.deeds.births++;
  if (!isLarge) return;
  child.age = child.adultAge;
  house(zoo, pen, young(child, house(zoo, pen, adultOf(zoo, species))));
  zoo.deeds.births++;
}

function adultOf(zoo: Zoo, species: Species): Animal {
  const egg = createEgg(zoo, species, draw(zoo.dice, lootRarityOdds("local")), species.nativeBiome);
  return { ...egg, incubation: 0, age: rollBetween(zoo.dice, egg.adultAge, egg.lifespan >> 1) };
}

/** Resting, so that no birth changes what was staged. */
function house(zoo: Zoo, pen: Pen, animal: Animal): Resident {
  const resident = admit(zoo, { ...animal, hunger: rollBetween(zoo.dice, 2, 18), restedAt: animal.age + 10_000 });
  putInPen(zoo, resident, pen);
  return resident;
}

/** Lets an hour pass, so that the starters have hatched and people are about. */
function openTheGates(zoo: Zoo): void {
  order(zoo, { type: "hire_keeper" });
  order(zoo, { type: "hire_keeper" });
  zoo.worldTick -= TICKS_PER_HOUR;
  advance(zoo, zoo.worldTick + TICKS_PER_HOUR, USUAL_RULES);
}

/** With the coins and the renown that it takes. */
function upgradeTo(zoo: Zoo, facility: Facility, level: number): void {
  zoo.renown = Math.max(zoo.renown, renownFor(rankNeededFor(facility, level)));
  for (const { price } of FACILITIES[facility].slice(zoo.levels[facility], level)) {
    earn(zoo, price, "visitors");
    order(zoo, { type: "upgrade", facility });
  }
}

function order(zoo: Zoo, intention: Intention): void {
  applyCommand(zoo, { id: randomUUID(), ...intention });
}
