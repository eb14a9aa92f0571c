import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Animal, parentIdOf, stageOf } from "@builazoo/shared/rules/animal";
import { TRUCK_STOP } from "@builazoo/shared/rules/layout";
import { temperatureComfort } from "@builazoo/shared/rules/needs";
import { groundAt, temperatureOf, terrainOf } from "@builazoo/shared/rules/terrain";
import { seasonOf } from "@builazoo/shared/rules/time";
import { marketValue, type Scores } from "@builazoo/shared/rules/worth";
import type { ShownOffer } from "../market/browse.ts";
import { affairsOf } from "../rooms/project-office.ts";
import { tallyOf } from "../sim/progress.ts";
import { publicScores } from "../sim/scores.ts";
import type { Resident, Zoo } from "../sim/zoo.ts";
import type { Face } from "../world/faces.ts";
import type { Identity } from "../zoos/open-zoo.ts";

// The JSON that scripts rely on. Fields may be added, but never renamed or removed.

type Json = Readonly<Record<string, unknown>>;
type Offer = { readonly id: string; readonly price: number; readonly animal: Animal };

export function ownZooJson(identity: Identity, zoo: Zoo, birthDates: ReadonlyMap<string, Date>): Json {
  const describe = (animal: Animal, whereabouts: string, comfort = 0): Json =>
    animalJson(animal, birthDates.get(animal.id), whereabouts, comfort);
  return {
    ...siteJson(identity, publicScores(zoo), zoo.offers[0]),
    is_bot: identity.isBot,
    coins: zoo.coins,
    tick: zoo.worldTick,
    animals: [
      ...zoo.animals.map((animal) => ({
        ...describe(animal, "zoo", comfortOf(zoo, animal)),
        position: { x: animal.x, y: animal.y },
        place: animal.place,
        activity: animal.activity,
        may_breed: !animal.isBarred,
      })),
      ...zoo.offers.map(({ animal }) => describe(animal, "listed")),
      ...zoo.trips.map(({ animal, dueAt }) => ({ ...describe(animal, "truck"), due_tick: dueAt })),
    ],
    offers: zoo.offers.map(offerSummary),
    pens: terrainOf(zoo.plot).pens.map(({ biomes, capacity, tiles }) => ({ biomes, capacity, tiles })),
    levels: zoo.levels,
    keepers: zoo.keepers.length,
    visitors: zoo.visitors.length,
    ...affairsOf(zoo),
    report: zoo.report,
    album: zoo.album,
    tally: tallyOf(zoo),
  };
}

export function faceJson(face: Face): Json {
  const { attractiveness, reproduction, bot } = face;
  return {
    ...siteJson(face, { attractiveness, reproduction }, face.offer ?? undefined),
    is_bot: bot !== null,
    ...(bot && { coins: bot.coins, plot_level: bot.plotLevel }),
  };
}

export function offerJson({ id, zooId, price, animal, bornAt }: ShownOffer): Json {
  return { id, zoo_id: zooId, price, animal: animalJson(animal, bornAt, "listed", 0) };
}

function siteJson(
  { id, ownerId, name, x, y }: Omit<Identity, "isBot">,
  scores: Scores,
  shown: Offer | undefined,
): Json {
  const currentOffer = shown ? offerSummary(shown) : null;
  return { id, type: "zoo", owner_id: ownerId, name, position: { x, y }, scores, current_offer: currentOffer };
}

function offerSummary({ id, price, animal }: Offer): Json {
  return { offer_id: id, animal_id: animal.id, price };
}

function animalJson(animal: Animal, bornAt: Date | undefined, whereabouts: string, comfort: number): Json {
  const { id, type, rarity, name, health, hunger, stress } = animal;
  return {
    id,
    type,
    rarity,
    color_id: animal.colorId,
    name,
    birth_date: bornAt?.toISOString(),
    state: { health, hunger, temperature_comfort: comfort, stress },
    is_ill: animal.isIll,
    genetics: {
      parent_a_id: parentIdOf(animal, "a"),
      parent_b_id: parentIdOf(animal, "b"),
      mutation_factor: animal.mutationFactor,
    },
    pedigree: animal.pedigree.map(({ colorId, ...forebear }) => ({ ...forebear, color_id: colorId })),
    // An animal that is off the grounds is shown where the truck stops.
    position: TRUCK_STOP,
    stage: stageOf(animal),
    value: marketValue(animal),
    whereabouts,
  };
}

function comfortOf(zoo: Zoo, animal: Resident): number {
  const ground = groundAt(terrainOf(zoo.plot), animal.x, animal.y);
  if (!ground?.pen) return 0;
  return temperatureComfort(temperatureOf(ground, seasonOf(zoo.worldTick)) - SPECIES[animal.type].idealTemperature);
}
