import type { Species } from "@builazoo/shared/catalog/species";
import type { Animal, Rarity } from "@builazoo/shared/rules/animals/animal";
import { CHILDHOOD } from "@builazoo/shared/rules/animals/breeding";
import { type EggKind, lootColorOdds, lootRarityOdds, lootSpeciesOdds } from "@builazoo/shared/rules/animals/loot";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { draw, roll, rollId } from "../dice.ts";
import { rollQuirks } from "../temperaments/temperaments.ts";
import type { Zoo } from "../zoo.ts";
import { namesIn, pickName } from "./names.ts";

const INCUBATION = 2 * TICKS_PER_HOUR;
const LIFESPAN_SPREAD = 0.25;
const MUTATION_FACTOR = 0.1;

/** The conservation society has dice, and no zoo. */
export function createEgg(
  zoo: Zoo | Pick<Zoo, "dice" | "idDice">,
  species: Species,
  rarity: Rarity,
  colorId: number,
): Animal {
  const spread = 1 + LIFESPAN_SPREAD * (2 * roll(zoo.dice) - 1);
  return {
    id: rollId(zoo.idDice),
    type: species.id,
    rarity,
    colorId,
    name: pickName(zoo.dice, "animals" in zoo ? namesIn(zoo) : new Set()),
    pedigree: [],
    breederId: null,
    mutationFactor: MUTATION_FACTOR,
    incubation: INCUBATION,
    age: 0,
    adultAge: CHILDHOOD,
    lifespan: Math.round(species.lifespanDays * TICKS_PER_DAY * spread),
    restedAt: 0,
    health: 100,
    hunger: 0,
    stress: 0,
    isIll: false,
    quirks: "",
    scars: 0,
  };
}

export function rollLootEgg(zoo: Zoo, kind: EggKind): Animal {
  const species = draw(zoo.dice, lootSpeciesOdds(kind, zoo.region));
  const egg = createEgg(
    zoo,
    species,
    draw(zoo.dice, lootRarityOdds(kind)),
    draw(zoo.dice, lootColorOdds(species, zoo.signatureColorId)),
  );
  return { ...egg, quirks: rollQuirks(zoo, species.id) };
}
