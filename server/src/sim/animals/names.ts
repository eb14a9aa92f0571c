import { diceFrom, pick } from "../dice.ts";
import type { Zoo } from "../zoo.ts";

/** Pet names that read well in French and in English. */
const NAMES: readonly string[] = `Biscuit Nougat Praline Caramel Pistache Olive Mango Kiwi Papaye Cookie Brioche Waffle
  Pixel Domino Tango Salsa Bongo Banjo Piccolo Jazz Comète Nova Luna Cosmo Zéphyr Mistral Sirocco Tonka Safran Paprika
  Basil Cumin Wasabi Miso Mochi Moka Cacao Marron Pompon Bonbon Confetti Origami Bambou Lotus Iris Jade Onyx Topaze
  Macaron Meringue Muffin Pretzel Churro Tofu Ramen Taco Nacho Pesto Gnocchi Feta Brie Coco Litchi Yuzu Goji Pomelo Tapioca
  Rumba Mambo Polka Disco Tempo Solo Bingo Loto Yoyo Puzzle Ninja Zigzag Plume Sierra Delta Atlas Orion Vega Pluto Sushi`.split(
  /\s+/,
);

export function pickName(zoo: Pick<Zoo, "dice" | "animals">): string {
  const taken = new Set(zoo.animals.map(({ name }) => name));
  const unused = NAMES.filter((name) => !taken.has(name));
  return pick(zoo.dice, unused.length > 0 ? unused : NAMES);
}

/** A name that one particular animal was given. */
export interface GivenName {
  readonly animal_id: string;
  readonly name: string;
}

/** Whether it can only have come from a player. */
export function isPlayersOwn(name: string): boolean {
  return name !== "" && !NAMES.includes(name);
}

/** It follows from the id, so that every zoo and every record agree on it. */
export function spareNameOf(animalId: string): string {
  return pick(diceFrom(animalId), NAMES);
}

/** A copy of any stored data in which these names, in animals, pedigrees and events alike, give way to spare ones. */
export function withoutNames<Data>(data: Data, names: readonly GivenName[]): Data {
  function replace(this: Readonly<Record<string, unknown>>, key: string, value: unknown): unknown {
    const id = this.animal_id ?? this.id;
    const given = key === "name" && names.find(({ animal_id, name }) => animal_id === id && name === value);
    return given ? spareNameOf(given.animal_id) : value;
  }
  return JSON.parse(JSON.stringify(data, replace)) as Data;
}
