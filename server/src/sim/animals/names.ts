import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { type Dice, diceFrom, pick } from "../dice.ts";
import { ownedBy, type Zoo } from "../zoo.ts";

/** Pet names that read well in French and in English. */
const NAMES: readonly string[] = `Biscuit Nougat Praline Caramel Pistache Olive Mango Kiwi Papaye Cookie Brioche Waffle
  Pixel Domino Tango Salsa Bongo Banjo Piccolo Jazz Comète Nova Luna Cosmo Zéphyr Mistral Sirocco Tonka Safran Paprika
  Basil Cumin Wasabi Miso Mochi Moka Cacao Marron Pompon Bonbon Confetti Origami Bambou Lotus Iris Jade Onyx Topaze
  Macaron Meringue Muffin Pretzel Churro Tofu Ramen Taco Nacho Pesto Gnocchi Feta Brie Coco Litchi Yuzu Goji Pomelo Tapioca
  Rumba Mambo Polka Disco Tempo Solo Bingo Loto Yoyo Puzzle Ninja Zigzag Plume Sierra Delta Atlas Orion Vega Pluto Sushi
  Abricot Amande Anis Avocat Bagel Baklava Brownie Cachou Cajou Cannelle Capri Cassis Chai Chili Clémentine Croissant Crumble
  Curry Donut Espresso Falafel Figue Flan Ginger Granola Guava Kumquat Lasagne Latte Madeleine Mandarine Matcha Melba Mimosa
  Mirabelle Noisette Panini Pecan Pepper Pickle Polenta Popcorn Pudding Quinoa Ravioli Risotto Sésame Sorbet Strudel Tiramisu
  Toffee Truffe Vanille Acacia Azalée Camélia Dahlia Flora Jasmin Lilas Magnolia Myrtille Pétunia Sakura Séquoia Tulipe Zinnia
  Agate Ambre Corail Cristal Indigo Mica Opale Perle Quartz Rubis Saphir Silex Alto Aria Bolero Calypso Cello Flamenco Gospel
  Java Largo Maestro Mazurka Opéra Presto Reggae Samba Swing Twist Vivace Altaïr Apollo Astro Aurora Callisto Éclipse Galaxie
  Halley Lyra Nimbus Phénix Sirius Stella Titan Zénith Bali Borneo Dakota Etna Fidji Kenya Laguna Lima Malibu Oslo Rio Sahara
  Tahiti Yukon Zanzibar Bijou Chiffon Doodle Gadget Gizmo Hula Joker Kimono Koko Mikado Noodle Picnic Sudoku Tutu Velvet`.split(
  /\s+/,
);

/** Those of its animals, of their forebears and of its memorial, so that no list and no family tree has one twice. */
export function namesIn(zoo: Zoo): Set<string> {
  const known = [...ownedBy(zoo).flatMap((animal) => [animal, ...animal.pedigree]), ...zoo.desk.memorial];
  return new Set(known.map(({ name }) => name));
}

/** Once every name is taken they go round again, with a number. */
export function pickName(dice: Dice, taken: ReadonlySet<string>): string {
  const unused = NAMES.filter((name) => !taken.has(name));
  return numbered(pick(dice, unused.length > 0 ? unused : NAMES), taken);
}

/**
 * For an animal that comes with the name of one that is there: "Mango 2". A name that a player made up is not built on,
 * since it must be found again, as it was given, if that player deletes their zoo.
 */
export function nameOnArrival(zoo: Zoo, { id, name }: Animal): string {
  const taken = new Set(ownedBy(zoo).flatMap((other) => (other.id === id ? [] : other.name)));
  if (!taken.has(name)) return name;
  return numbered(isPlayersOwn(name) ? spareNameOf(id) : withoutNumber(name), taken);
}

function numbered(name: string, taken: ReadonlySet<string>): string {
  let number = 2;
  while (taken.has(`${name} ${number}`)) number++;
  return taken.has(name) ? `${name} ${number}` : name;
}

function withoutNumber(name: string): string {
  return name.replace(/ [2-9]$/, "");
}

/** A name that one particular animal was given. */
export interface GivenName {
  readonly animal_id: string;
  readonly name: string;
}

/** Whether it can only have come from a player. */
export function isPlayersOwn(name: string): boolean {
  return name !== "" && !NAMES.includes(withoutNumber(name));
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
