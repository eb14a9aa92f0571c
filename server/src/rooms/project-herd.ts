import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { SyncedAnimal } from "@builazoo/shared/protocol/synced";
import { ACTIVITIES, isDying, STAGES, stageOf } from "@builazoo/shared/rules/animals/animal";
import { LONELY_AFTER } from "@builazoo/shared/rules/animals/needs";
import { reproductionScore } from "@builazoo/shared/rules/animals/worth";
import { derived } from "@builazoo/shared/rules/derived";
import { dayOf } from "@builazoo/shared/rules/time";
import type { Data } from "@colyseus/schema";
import { nurslingsOf } from "../sim/animals/capacity.ts";
import { companyOf } from "../sim/systems/company.ts";
import { foeIdOf, moodOf } from "../sim/temperaments/temperaments.ts";
import type { Resident, Zoo } from "../sim/zoo.ts";
import { projectCard } from "./project-animal.ts";
import type { SyncedTable } from "./synced-table.ts";

const UNKNOWN = -1;

/** Shows a zoo's animals. It keeps two numbers for each, so that a tick touches only the entries that it has changed. */
export class HerdProjector {
  private slots: number[] = [];
  private poses: number[] = [];
  private conditions: number[] = [];
  /** One for each room: a weak map shared by every animal would never give back the memory of its busiest hour. */
  private readonly textOf = derived((pedigree: Resident["pedigree"]): string => JSON.stringify(pedigree));

  constructor(private readonly table: SyncedTable<SyncedAnimal>) {}

  showAll(zoo: Zoo): void {
    this.slots = zoo.animals.map((animal) => {
      const slot = this.table.keep(animal.id);
      const entry = this.table.at(slot);
      projectResident(entry, animal, zoo);
      entry.pedigree = this.textOf(animal.pedigree);
      return slot;
    });
    this.table.removeOthers();
    this.poses = zoo.animals.map(poseOf);
    this.conditions = zoo.animals.map((animal) => conditionOf(animal, zoo));
  }

  /** For the same animals as were last shown. */
  showChanges(zoo: Zoo): void {
    for (let index = 0; index < zoo.animals.length; index++) {
      const animal = zoo.animals[index] as Resident;
      const entry = this.table.at(this.slots[index] as number);
      const [pose, condition] = [poseOf(animal), conditionOf(animal, zoo)];
      if (condition === UNKNOWN || condition !== this.conditions[index]) projectResident(entry, animal, zoo);
      else if (pose !== this.poses[index]) projectPose(entry, animal);
      this.poses[index] = pose;
      this.conditions[index] = condition;
    }
  }
}

/** What changes every few ticks. */
function poseOf({ x, y, hunger, activity }: Resident): number {
  return x | (y << 8) | (Math.floor(hunger) << 16) | (ACTIVITIES.indexOf(activity) << 23);
}

/** All else that a tick without events can change of a thriving adult. Any other animal is projected at every tick. */
function conditionOf(animal: Resident, { tick }: Zoo): number {
  const { health, stress, isIll, temper, aloneFor, age, adultAge, place } = animal;
  const isThriving = health === 100 && stress === 0 && !isIll && temper === null && aloneFor === 0;
  if (!isThriving || age < adultAge || place === "shelter") return UNKNOWN;
  const flags =
    Number(animal.isCrowded) | (Number(age < animal.restedAt) << 1) | (Number(tick < animal.listableAt) << 2);
  return flags | (STAGES.indexOf(stageOf(animal)) << 3) | (dayOf(age) << 6);
}

function projectPose(synced: Data<SyncedAnimal>, animal: Resident): void {
  synced.activity = animal.activity;
  synced.x = animal.x;
  synced.y = animal.y;
  synced.hunger = Math.floor(animal.hunger);
  synced.reproduction_score = reproductionScore(animal);
}

function projectResident(synced: Data<SyncedAnimal>, animal: Resident, zoo: Zoo): void {
  projectCard(synced, animal);
  projectPose(synced, animal);
  projectTimers(synced, animal, zoo);
  synced.place = animal.place;
  synced.stress = Math.round(animal.stress);
  synced.company = companyOf(animal);
  synced.mood = moodOf(animal, zoo.tick) ?? "";
  synced.foe_id = foeIdOf(zoo, animal) ?? "";
  synced.is_dying = isDying(animal);
  synced.is_held = animal.isHeld;
  synced.is_barred = animal.isBarred;
  synced.partner_id = animal.partnerId ?? "";
  synced.mutation_factor = animal.mutationFactor;
}

/** As the ticks at which they end, which stay the same while they run down, and so cost nothing to sync. */
function projectTimers(synced: Data<SyncedAnimal>, animal: Resident, zoo: Zoo): void {
  const hasNurseryPlace = animal.place === "nursery" && nurslingsOf(zoo).includes(animal);
  const worldTickIn = (ticks: number): number => (ticks > 0 ? zoo.worldTick + Math.ceil(ticks) : 0);
  const { hatching, growth } = gradeOf(zoo.levels, "nursery");
  const isEgg = animal.incubation > 0;
  synced.hatches_at = hasNurseryPlace ? worldTickIn(animal.incubation / hatching) : 0;
  synced.adult_at = isEgg ? 0 : worldTickIn((animal.adultAge - animal.age) / (hasNurseryPlace ? growth : 1));
  synced.rested_at = worldTickIn(animal.restedAt - animal.age);
  synced.lonely_at = animal.aloneFor > 0 ? worldTickIn(LONELY_AFTER - animal.aloneFor) : 0;
  synced.listable_at = worldTickIn(animal.listableAt - zoo.tick);
}
