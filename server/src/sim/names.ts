import { pick } from "./dice.ts";
import type { Zoo } from "./zoo.ts";

/** Pet names that read well in French and in English. */
const NAMES: readonly string[] = `Biscuit Nougat Praline Caramel Pistache Olive Mango Kiwi Papaye Cookie Brioche Waffle
  Pixel Domino Tango Salsa Bongo Banjo Piccolo Jazz Comète Nova Luna Cosmo Zéphyr Mistral Sirocco Tonka Safran Paprika
  Basil Cumin Wasabi Miso Mochi Moka Cacao Marron Pompon Bonbon Confetti Origami Bambou Lotus Iris Jade Onyx Topaze
  Macaron Meringue Muffin Pretzel Churro Tofu Ramen Taco Nacho Pesto Gnocchi Feta Brie Coco Litchi Yuzu Goji Pomelo Tapioca
  Rumba Mambo Polka Disco Tempo Solo Bingo Loto Yoyo Puzzle Ninja Zigzag Plume Sierra Delta Atlas Orion Vega Pluto Sushi`.split(
  /\s+/,
);

export function pickName(zoo: Zoo): string {
  const taken = new Set(zoo.animals.map(({ name }) => name));
  const unused = NAMES.filter((name) => !taken.has(name));
  return pick(zoo.dice, unused.length > 0 ? unused : NAMES);
}
