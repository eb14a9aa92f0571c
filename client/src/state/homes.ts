import { SPECIES } from "@builazoo/shared/catalog/species";
import { getsOnWith } from "@builazoo/shared/rules/animals/friction";
import { derived } from "@builazoo/shared/rules/derived";
import { type Breed, groundMismatch, suits, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, type Pen, type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { remembered } from "../remembered.ts";
import { breedOf, dwellersOf } from "./condition.ts";
import { costOf, type Refit, refitsFor, type Step } from "./refits.ts";
import type { AnimalView, Estate } from "./views.ts";

/** A pen that would take an animal, as it is or after a refit. */
export interface Home {
  readonly pen: Pen;
  /** The same pen once the works are done. */
  readonly refitted: Pen;
  readonly refit?: Refit;
  readonly cost: number;
  /** The others of its species that live there. */
  readonly congeners: number;
}

/** Of each pen with room and no enemy, the cheapest way to make it suit. The cheapest come first. */
export function homesFor(breed: Breed, estate: Estate, self?: AnimalView): Home[] {
  const others = estate.animals.filter(({ id }) => id !== self?.id);
  return vacanciesIn(estate.terrain, others)
    .filter(({ dwellers }) => getsOnWith(breed, dwellers))
    .flatMap(({ pen, dwellers }): Home[] => {
      const congeners = dwellers.filter(({ type }) => type === breed.type).length;
      if (suits(pen, breed)) return [{ pen, refitted: pen, cost: 0, congeners }];
      return safeRefitsOf(pen, breed, estate)
        .filter(({ refitted }) => dwellers.length < refitted.capacity)
        .map((way) => ({ ...way, pen, congeners }))
        .slice(0, 1);
    })
    .sort((a, b) => a.cost - b.cost || groundMismatch(a.refitted, breed) - groundMismatch(b.refitted, breed));
}

/** What a refit is called: its one kind of step, or a mix. */
export function kindOf({ steps }: Refit): Step | "several" {
  const [first] = steps;
  return first && steps.every((step) => step === first) ? first : "several";
}

export const siteIn = derived(({ terrain, animals }: Estate) => ({ site: nextPenSite(terrain.plot, animals) }));

/** Of the one-tap pen, if the plot has room for it. */
export function priceOfNewPen(breed: Breed, estate: Estate): number | undefined {
  return siteIn(estate).site && priceOfPen(penDesignFor(breed), estate.researched);
}

export function isSocial({ type }: Pick<Breed, "type">): boolean {
  return SPECIES[type].socialNeed === "social";
}

type Way = Pick<Home, "refitted" | "refit" | "cost">;

const knownIn = derived((_estate: Estate) => derived((_pen: Pen) => new Map<string, Way[]>()));

/** The cheapest that works and spares everyone, if there is one. */
function safeRefitsOf(pen: Pen, breed: Breed, estate: Estate): Way[] {
  return remembered(knownIn(estate)(pen), `${breed.type} ${breed.colorId}`, () => {
    const { terrain, researched: known } = estate;
    const refits = refitsFor({ terrain, pen, breed, known });
    for (const refit of refits.toSorted((a, b) => costOf(a) - costOf(b) || a.works.length - b.works.length)) {
      const after = terrainOf(refit.plot);
      const refitted = successorOf(pen, after);
      if (refitted && suits(refitted, breed) && terrain.pens.every((each) => isSpared(each, after, estate))) {
        return [{ refitted, refit, cost: costOf(refit) }];
      }
    }
    return [];
  });
}

/** A thermostat reaches over fences, so works on one pen can harm those who live in the next. */
function isSpared(pen: Pen, after: Terrain, estate: Estate): boolean {
  const next = successorOf(pen, after);
  const dwellers = dwellersOf(pen, estate);
  if (!next || next.capacity < Math.min(pen.capacity, dwellers.length)) return false;
  return dwellers.map(breedOf).every((breed) => suits(next, breed) || !isWorse(next, pen, breed));
}

function isWorse(next: Pen, pen: Pen, breed: Breed): boolean {
  const hasHarsherClimate = next.coldest < pen.coldest || next.hottest > pen.hottest;
  return suits(pen, breed) || hasHarsherClimate || groundMismatch(next, breed) > groundMismatch(pen, breed);
}

function successorOf({ tiles }: Pen, after: Terrain): Pen | undefined {
  const kept = tiles.find(({ x, y }) => groundAt(after, x, y));
  return kept && groundAt(after, kept.x, kept.y)?.pen;
}
