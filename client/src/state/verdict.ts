import { SPECIES } from "@builazoo/shared/catalog/species";
import { derived } from "@builazoo/shared/rules/derived";
import { type Breed, bestPenFor, hasRightCompany, suits, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { Estate } from "./views.ts";

/** Why none of a zoo's pens would take an animal. `climate` is when some are too cold and the others too hot. */
export type Lack = "no_pen" | "cold" | "heat" | "climate" | "ground" | "feeder" | "room" | "enemies";

/** `apart` is when its kind lives in the zoo, but not where it would. */
export type BadCompany = "alone" | "apart" | "crowded";

/** How an animal would fare in a zoo. With neither a lack nor bad company, it would fare well. */
export interface Verdict {
  readonly lack?: Lack;
  /** Of the one-tap pen that would make up for the lack, if the plot has room for it. */
  readonly penPrice?: number;
  readonly company?: BadCompany;
}

const hasSite = derived(({ terrain, animals }: Estate): boolean => nextPenSite(terrain.plot, animals) !== undefined);

/** By the functions with which the server houses an animal on its delivery. */
export function verdictOn(breed: Breed, estate: Estate): Verdict {
  const { terrain, animals, researched } = estate;
  const isSocial = SPECIES[breed.type].socialNeed === "social";
  const loneliness = animals.some(({ type }) => type === breed.type) ? "apart" : "alone";
  const pen = bestPenFor(terrain, breed, animals);
  if (pen) return hasRightCompany(terrain, pen, breed, animals) ? {} : { company: isSocial ? loneliness : "crowded" };
  const isBarredByEnemies = vacanciesIn(terrain, animals).some((room) => suits(room.pen, breed));
  return {
    lack: isBarredByEnemies ? "enemies" : lackOf(terrain.pens, breed),
    ...(hasSite(estate) && { penPrice: priceOfPen(penDesignFor(breed), researched) }),
    ...(isSocial && { company: loneliness }),
  };
}

/** Each need in turn narrows the pens down, and the one that leaves none is to blame. */
function lackOf(pens: readonly Pen[], breed: Breed): Lack {
  const ideal = SPECIES[breed.type].idealTemperature;
  const perfect = { tiles: [], capacity: 1, biomes: [breed.colorId], hasFeeder: true, coldest: ideal, hottest: ideal };
  const bears = (traits: Partial<Pen>): boolean => pens.some((pen) => suits({ ...pen, ...perfect, ...traits }, breed));

  if (pens.length === 0) return "no_pen";
  if (!pens.some(({ coldest }) => bears({ coldest }))) return "cold";
  if (!pens.some(({ hottest }) => bears({ hottest }))) return "heat";
  if (!pens.some(({ coldest, hottest }) => bears({ coldest, hottest }))) return "climate";
  if (!pens.some((pen) => suits({ ...pen, hasFeeder: true }, breed))) return "ground";
  return pens.some((pen) => suits(pen, breed)) ? "room" : "feeder";
}
