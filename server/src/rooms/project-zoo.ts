import { FACILITY_NAMES, gradeOf } from "@builazoo/shared/catalog/facilities";
import { SyncedAnimal, SyncedPerson, type ZooState } from "@builazoo/shared/protocol/synced";
import { dirtLevel } from "@builazoo/shared/rules/hygiene";
import { LONELY_AFTER } from "@builazoo/shared/rules/needs";
import { terrainOf } from "@builazoo/shared/rules/terrain";
import { reproductionScore } from "@builazoo/shared/rules/worth";
import { nurslingsOf } from "../sim/capacity.ts";
import { penaltyOf, publicScores } from "../sim/scores.ts";
import { companyOf } from "../sim/systems/company.ts";
import { foeIdOf, moodOf } from "../sim/temperaments/temperaments.ts";
import type { Resident, Zoo } from "../sim/zoo.ts";
import { jsonOf, mirror } from "./mirror.ts";
import { projectCard } from "./project-animal.ts";
import { projectOffice } from "./project-office.ts";

export function projectZoo(state: ZooState, zoo: Zoo): void {
  const { attractiveness, reproduction } = publicScores(zoo);
  state.tick = zoo.worldTick;
  state.region = zoo.region;
  state.attractiveness = attractiveness;
  state.reproduction = reproduction;
  state.death_penalty = penaltyOf(zoo);
  state.plot = jsonOf(zoo.plot);
  for (const facility of FACILITY_NAMES) state.levels.set(facility, zoo.levels[facility]);

  const nurslings = nurslingsOf(zoo);
  mirror(
    state.animals,
    zoo.animals,
    ({ id }) => id,
    () => new SyncedAnimal(),
    (synced, animal) => {
      projectResident(synced, animal, zoo);
      projectTimers(synced, animal, zoo, nurslings.includes(animal));
    },
  );
  projectPeople(state, zoo);
  projectDirt(state, zoo);
  projectOffice(state.office, zoo);
}

function projectResident(synced: SyncedAnimal, animal: Resident, zoo: Zoo): void {
  projectCard(synced, animal);
  synced.place = animal.place;
  synced.activity = animal.activity;
  synced.x = animal.x;
  synced.y = animal.y;
  synced.hunger = Math.floor(animal.hunger);
  synced.stress = Math.round(animal.stress);
  synced.reproduction_score = reproductionScore(animal);
  synced.company = companyOf(animal);
  synced.mood = moodOf(animal, zoo.tick) ?? "";
  synced.foe_id = foeIdOf(zoo, animal) ?? "";
  synced.is_held = animal.isHeld;
  synced.is_barred = animal.isBarred;
  synced.mutation_factor = animal.mutationFactor;
  synced.pedigree = jsonOf(animal.pedigree);
}

/** As the ticks at which they end, which stay the same while they run down, and so cost nothing to sync. */
function projectTimers(synced: SyncedAnimal, animal: Resident, zoo: Zoo, hasNurseryPlace: boolean): void {
  const worldTickIn = (ticks: number): number => (ticks > 0 ? zoo.worldTick + Math.ceil(ticks) : 0);
  const { hatching, growth } = gradeOf(zoo.levels, "nursery");
  const isEgg = animal.incubation > 0;
  synced.hatches_at = hasNurseryPlace ? worldTickIn(animal.incubation / hatching) : 0;
  synced.adult_at = isEgg ? 0 : worldTickIn((animal.adultAge - animal.age) / (hasNurseryPlace ? growth : 1));
  synced.rested_at = worldTickIn(animal.restedAt - animal.age);
  synced.lonely_at = animal.aloneFor > 0 ? worldTickIn(LONELY_AFTER - animal.aloneFor) : 0;
  synced.listable_at = worldTickIn(animal.listableAt - zoo.tick);
}

function projectPeople(state: ZooState, zoo: Zoo): void {
  const newPerson = (): SyncedPerson => new SyncedPerson();
  mirror(
    state.visitors,
    zoo.visitors,
    ({ number }) => String(number),
    newPerson,
    (person, { x, y, number, errand }) => person.assign({ x, y, look: number % 256, is_busy: errand === "watching" }),
  );
  mirror(
    state.keepers,
    zoo.keepers,
    (keeper) => String(zoo.keepers.indexOf(keeper)),
    newPerson,
    (person, { x, y, busyFor }) => person.assign({ x, y, look: 0, is_busy: busyFor > 0 }),
  );
}

function projectDirt({ dirt }: ZooState, zoo: Zoo): void {
  const soiled = new Set<string>();
  for (const ground of terrainOf(zoo.plot).grounds) {
    const level = ground ? dirtLevel(zoo.dirt[ground.index] ?? 0) : 0;
    if (!ground || level === 0) continue;
    const key = `${ground.x},${ground.y}`;
    soiled.add(key);
    dirt.set(key, level);
  }
  for (const key of [...dirt.keys()]) if (!soiled.has(key)) dirt.delete(key);
}
