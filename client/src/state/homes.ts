import { SPECIES } from "@builazoo/shared/catalog/species";
import { getsOnWith } from "@builazoo/shared/rules/animals/friction";
import { derived } from "@builazoo/shared/rules/derived";
import { type Area, tilesIn } from "@builazoo/shared/rules/land/area";
import {
  type Breed,
  groundMismatch,
  type Room,
  roomsOf,
  suits,
  vacanciesIn,
} from "@builazoo/shared/rules/land/housing";
import { nextPenSite, type PenDesign, penDesignFor, priceOfPen, withPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, type Pen, type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { breedOf } from "./condition.ts";
import { costOf, type Refit, refitsFor, type Step } from "./refits.ts";
import type { AnimalView, Estate } from "./views.ts";

/** A pen with room for an animal, and no enemy of it. */
export interface Vacancy {
  readonly pen: Pen;
  readonly dwellers: readonly AnimalView[];
  /** The others of its species that live there. */
  readonly congeners: number;
}

/** One that suits the animal, as it is or after a refit. */
export interface Home extends Vacancy {
  /** The same pen once the works are done. */
  readonly refitted: Pen;
  readonly refit?: Refit;
  readonly cost: number;
}

/** The ground nearest to its colour first. */
export function vacanciesFor(breed: Breed, estate: Estate, self?: AnimalView): Vacancy[] {
  const others = estate.animals.filter(({ id }) => id !== self?.id);
  return vacanciesIn(estate.terrain, others)
    .filter(({ dwellers }) => getsOnWith(breed, dwellers))
    .map((room) => ({ ...room, congeners: room.dwellers.filter(({ type }) => type === breed.type).length }))
    .sort((a, b) => groundMismatch(a.pen, breed) - groundMismatch(b.pen, breed));
}

/** Surveying a changed plot is slow, so refits are tried from the cheapest up, until one works and spares everyone. */
export function cheapestHome(vacancies: readonly Vacancy[], breed: Breed, estate: Estate): Home | undefined {
  const ready = vacancies.find(({ pen }) => suits(pen, breed));
  if (ready) return { ...ready, refitted: ready.pen, cost: 0 };
  const candidates = vacancies
    .flatMap((vacancy) => {
      const content = vacancy.dwellers.map(breedOf).filter((dweller) => suits(vacancy.pen, dweller));
      return refitsFor(vacancy.pen, breed, content, estate).map((refit) => ({
        ...vacancy,
        refit,
        cost: costOf(refit),
      }));
    })
    .sort((a, b) => a.cost - b.cost || a.refit.works.length - b.refit.works.length);
  for (const candidate of candidates) {
    const after = terrainOf(candidate.refit.plot);
    const refitted = successorOf(candidate.pen, after);
    if (!refitted || !suits(refitted, breed) || candidate.dwellers.length >= refitted.capacity) continue;
    if (roomsOf(estate.terrain, estate.animals).every((room) => isSpared(room, after)))
      return { ...candidate, refitted };
  }
  return undefined;
}

/** What a refit is called: its one kind of step, or a mix. */
export function kindOf({ steps }: Refit): Step | "several" {
  const [first] = steps;
  return first && steps.every((step) => step === first) ? first : "several";
}

export const siteIn = derived(({ terrain, animals }: Estate) => ({ site: nextPenSite(terrain.plot, animals) }));

/** An empty one, which a one-tap pen on that site would replace. */
export function hasAPen(site: Area, { terrain }: Estate): boolean {
  return tilesIn(site).some(({ x, y }) => groundAt(terrain, x, y)?.pen);
}

/** Of the one-tap pen, if the plot has room for it. */
export function priceOfNewPen(breed: Breed, estate: Estate): number | undefined {
  return siteIn(estate).site && priceOfPen(penDesignFor(breed), estate.researched);
}

/** How many decorations a new pen there would put away. */
export function putAwayByPen(site: Area, design: PenDesign, { terrain: { plot } }: Estate): number {
  return plot.decorations.length - withPen(plot, site, design).decorations.length;
}

export function isSocial({ type }: Pick<Breed, "type">): boolean {
  return SPECIES[type].socialNeed === "social";
}

/** A thermostat reaches over fences, so works on one pen can harm those who live in the next. */
function isSpared({ pen, dwellers }: Room<AnimalView>, after: Terrain): boolean {
  const next = successorOf(pen, after);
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
