import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Breed, bestPenFor, hasRightCompany, suits, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { cheapestHome, isSocial, kindOf, priceOfNewPen, vacanciesFor } from "./homes.ts";
import type { Step } from "./refits.ts";
import type { Estate } from "./views.ts";

/** Why none of a zoo's pens would take an animal. `climate` is when some are too cold and the others too hot. */
export type Lack = "no_pen" | "cold" | "heat" | "climate" | "ground" | "feeder" | "room" | "enemies";

/** `apart` is when its kind lives in the zoo, but not where it would. */
export type BadCompany = "alone" | "apart" | "crowded";

export interface Cure {
  readonly kind: Step | "several" | "pen";
  readonly price: number;
}

/** How an animal would fare in a zoo. With neither a lack nor bad company, it would fare well. */
export interface Verdict {
  readonly lack?: Lack;
  /** The cheapest way to make up for the lack, if there is one short of a larger plot. */
  readonly cure?: Cure;
  readonly company?: BadCompany;
}

/** By the functions with which the server houses an animal on its delivery. */
export function verdictOn(breed: Breed, estate: Estate): Verdict {
  const { terrain, animals } = estate;
  const loneliness = animals.some(({ type }) => type === breed.type) ? "apart" : "alone";
  const badCompany = isSocial(breed) ? loneliness : "crowded";
  const pen = bestPenFor(terrain, breed, animals);
  if (pen) return hasRightCompany(terrain, pen, breed, animals) ? {} : { company: badCompany };

  const isBarredByEnemies = vacanciesIn(terrain, animals).some((room) => suits(room.pen, breed));
  const lack = isBarredByEnemies ? "enemies" : lackOf(terrain.pens, breed);
  const price = priceOfNewPen(breed, estate);
  const home = cheapestHome(vacanciesFor(breed, estate), breed, estate);
  if (home?.refit && home.cost <= (price ?? home.cost)) {
    const cure = { kind: kindOf(home.refit), price: home.refit.price };
    return { lack, cure, ...(!hasRightCompany(terrain, home.pen, breed, animals) && { company: badCompany }) };
  }
  return {
    lack,
    ...(price !== undefined && { cure: { kind: "pen", price } }),
    ...(isSocial(breed) && { company: loneliness }),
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
