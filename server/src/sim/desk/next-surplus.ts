import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { CHILDHOOD } from "@builazoo/shared/rules/animals/breeding";
import type { Fate } from "@builazoo/shared/rules/animals/surplus";
import { lackOf } from "@builazoo/shared/rules/market/contracts";
import { endOfWeek, TICKS_PER_DAY, weekOf } from "@builazoo/shared/rules/time";
import { applicantOf } from "../deliveries/contracts.ts";
import { restsFrom } from "../tick.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { fatesIn, isFitToList, placesForSurplus } from "./surplus.ts";

const NEVER = Number.POSITIVE_INFINITY;

/**
 * The first world tick at which the standing orders may have an animal to list, if nothing reaches the zoo from outside.
 * It is never too late. It can be too early, since births are left to chance.
 */
export function nextSurplusTick(zoo: Zoo, reserveBiome: number): number {
  if (!zoo.desk.standing_orders.list_surplus) return NEVER;
  const fates = fatesIn(zoo, reserveBiome);
  const ticks = zoo.animals.map((animal) => {
    const fate = fates.get(animal.id);
    return fate ? listableFrom(zoo, animal, fate) : NEVER;
  });
  const ready = Math.min(...ticks, nextBirthTick(zoo) + CHILDHOOD);
  if (ready === NEVER || placesForSurplus(zoo) > 0) return ready;
  // A sale frees a place sooner, but that comes from outside.
  return Math.max(ready, Math.min(...zoo.offers.map(({ expiresAt }) => expiresAt)));
}

function listableFrom(zoo: Zoo, newborn: Resident, fate: Fate): number {
  if (newborn.place === "shelter" && !(isAdult(newborn) && isFitToList(newborn))) return NEVER;
  if (!isAdult(newborn)) return zoo.worldTick + ticksToAdulthood(zoo, newborn);
  if (fate === "kept") return NEVER;
  if (fate === "reserve") return endOfWeek(weekOf(zoo.worldTick));
  if (fate === "contract") return endOfContractFor(zoo, newborn);
  if (isFitToList(newborn)) return zoo.worldTick;
  return zoo.worldTick < restsFrom(zoo) ? zoo.worldTick + TICKS_PER_DAY : NEVER;
}

function ticksToAdulthood(zoo: Zoo, { place, age, adultAge }: Resident): number {
  return Math.ceil((adultAge - age) / (place === "nursery" ? gradeOf(zoo.levels, "nursery").growth : 1));
}

/** A contract that has ended leaves the zoo as the next one comes. */
function endOfContractFor(zoo: Zoo, newborn: Resident): number {
  const applicant = { ...applicantOf(zoo, newborn), health: 100, isIll: false };
  const ends = zoo.contracts.filter((contract) => !lackOf(contract, applicant)).map(({ expires_at }) => expires_at);
  return Math.max(Math.min(...ends), zoo.nextContractAt ?? 0);
}

/** It takes two of a species that are rested, and a zoo that is not at rest. */
function nextBirthTick(zoo: Zoo): number {
  const onTheStall = zoo.offers.flatMap(({ animal, wasBarred }) => (wasBarred ? [] : animal));
  const atHome = zoo.animals.filter(({ isBarred, place }) => !isBarred && place !== "shelter");
  const soonest = new Map<SpeciesId, number>();
  let wait = NEVER;
  for (const parent of [...atHome, ...onTheStall].filter((animal) => stageOf(animal) !== "old")) {
    const rest = Math.max(0, parent.restedAt - Math.max(parent.age, parent.adultAge));
    const partnersRest = soonest.get(parent.type) ?? NEVER;
    wait = Math.min(wait, Math.max(rest, partnersRest));
    soonest.set(parent.type, Math.min(rest, partnersRest));
  }
  return zoo.worldTick + wait < restsFrom(zoo) ? zoo.worldTick + wait : NEVER;
}
