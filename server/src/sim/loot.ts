import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, nativesOf, type Species } from "@builazoo/shared/catalog/species";
import { type Animal, LOOT_WEIGHTS, RARITIES, type Rarity } from "@builazoo/shared/rules/animal";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { pick, roll, rollBetween, rollId } from "./dice.ts";
import type { Zoo } from "./zoo.ts";

const CHANCE_OF_A_NATIVE = 0.75;
const CHANCE_OF_A_NATURAL_COAT = 0.85;
const INCUBATION = 2 * TICKS_PER_HOUR;
const CHILDHOOD = 3 * TICKS_PER_DAY;
const LIFESPAN_SPREAD = 0.25;
const MUTATION_FACTOR = 0.1;

const RARITY_URN: readonly Rarity[] = RARITIES.flatMap((rarity) => Array<Rarity>(LOOT_WEIGHTS[rarity]).fill(rarity));

/** Pet names that read well in French and in English. */
const NAMES: readonly string[] = `Biscuit Nougat Praline Caramel Pistache Olive Mango Kiwi Papaye Cookie Brioche Waffle
  Pixel Domino Tango Salsa Bongo Banjo Piccolo Jazz Comète Nova Luna Cosmo Zéphyr Mistral Sirocco Tonka Safran Paprika
  Basil Cumin Wasabi Miso Mochi Moka Cacao Marron Pompon Bonbon Confetti Origami Bambou Lotus Iris Jade Onyx Topaze
  Macaron Meringue Muffin Pretzel Churro Tofu Ramen Taco Nacho Pesto Gnocchi Feta Brie Coco Litchi Yuzu Goji Pomelo Tapioca
  Rumba Mambo Polka Disco Tempo Solo Bingo Loto Yoyo Puzzle Ninja Zigzag Plume Sierra Delta Atlas Orion Vega Pluto Sushi`.split(
  /\s+/,
);

export function createEgg(zoo: Zoo, species: Species, rarity: Rarity, colorId: number): Animal {
  const spread = 1 + LIFESPAN_SPREAD * (2 * roll(zoo.dice) - 1);
  return {
    id: rollId(zoo.idDice),
    type: species.id,
    rarity,
    colorId,
    name: pickName(zoo),
    parentAId: null,
    parentBId: null,
    mutationFactor: MUTATION_FACTOR,
    incubation: INCUBATION,
    age: 0,
    adultAge: CHILDHOOD,
    lifespan: Math.round(species.lifespanDays * TICKS_PER_DAY * spread),
    health: 100,
    hunger: 0,
    stress: 0,
  };
}

export function rollRarity(zoo: Zoo): Rarity {
  return pick(zoo.dice, RARITY_URN);
}

/** Mostly a species of the zoo's region in its natural coat. */
export function rollLootEgg(zoo: Zoo): Animal {
  const species = pick(zoo.dice, roll(zoo.dice) < CHANCE_OF_A_NATIVE ? nativesOf(zoo.region) : ALL_SPECIES);
  const tint = roll(zoo.dice) < CHANCE_OF_A_NATURAL_COAT ? 0 : rollBetween(zoo.dice, 1, BIOMES.length - 1);
  return createEgg(zoo, species, rollRarity(zoo), (species.nativeBiome + tint) % BIOMES.length);
}

function pickName(zoo: Zoo): string {
  const unused = NAMES.filter((name) => !zoo.animals.some((animal) => animal.name === name));
  return pick(zoo.dice, unused.length > 0 ? unused : NAMES);
}
