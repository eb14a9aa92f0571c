import { type Office, SyncedAnimal, SyncedOffer, SyncedTrip, type ZooState } from "@builazoo/shared/protocol/synced";
import type { Plot } from "@builazoo/shared/rules/plot";
import { scoresOf } from "@builazoo/shared/rules/worth";
import type { Resident, Trip, Zoo } from "../sim/zoo.ts";
import { mirror } from "./mirror.ts";
import { projectCard, projectOffer } from "./project-animal.ts";

const plotsAsJson = new WeakMap<Plot, string>();

export function projectZoo(state: ZooState, zoo: Zoo): void {
  const { attractiveness, reproduction } = scoresOf(zoo.animals);
  state.tick = zoo.worldTick;
  state.region = zoo.region;
  state.attractiveness = attractiveness;
  state.reproduction = reproduction;
  state.plot = jsonOf(zoo.plot);
  mirror(
    state.animals,
    zoo.animals,
    idOf,
    () => new SyncedAnimal(),
    (synced, animal) => projectResident(synced, animal, zoo),
  );
  projectOffice(state.office, zoo);
}

function projectResident(synced: SyncedAnimal, animal: Resident, zoo: Zoo): void {
  const worldTickIn = (ticks: number): number => (ticks > 0 ? zoo.worldTick + ticks : 0);
  projectCard(synced, animal);
  synced.place = animal.place;
  synced.activity = animal.activity;
  synced.x = animal.x;
  synced.y = animal.y;
  synced.hunger = Math.floor(animal.hunger);
  synced.stress = Math.round(animal.stress);
  synced.hatches_at = worldTickIn(animal.incubation);
  synced.listable_at = worldTickIn(animal.listableAt - zoo.tick);
}

function projectOffice(office: Office, zoo: Zoo): void {
  office.coins = zoo.coins;
  mirror(office.offers, zoo.offers, idOf, () => new SyncedOffer(), projectOffer);
  mirror(
    office.trips,
    zoo.trips,
    (trip) => trip.offerId,
    () => new SyncedTrip(),
    projectTrip,
  );
}

function projectTrip(synced: SyncedTrip, trip: Trip): void {
  projectCard(synced.animal, trip.animal);
  synced.seller_x = trip.seller.x;
  synced.seller_y = trip.seller.y;
  synced.departed_at = trip.departedAt;
  synced.due_at = trip.dueAt;
}

function idOf({ id }: { readonly id: string }): string {
  return id;
}

function jsonOf(plot: Plot): string {
  const json = plotsAsJson.get(plot) ?? JSON.stringify(plot);
  plotsAsJson.set(plot, json);
  return json;
}
