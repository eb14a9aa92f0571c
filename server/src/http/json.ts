import { natureOf } from "@builazoo/shared/catalog/natures";
import { SPECIES } from "@builazoo/shared/catalog/species";
import type { AnimalJson, OfferJson, OwnZooJson, PublicZooJson, Site } from "@builazoo/shared/protocol/answers";
import { type Animal, parentIdOf, stageOf } from "@builazoo/shared/rules/animals/animal";
import { temperatureComfort } from "@builazoo/shared/rules/animals/needs";
import { marketValue, type Scores } from "@builazoo/shared/rules/animals/worth";
import { beautyOf } from "@builazoo/shared/rules/land/beauty";
import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { groundAt, temperatureOf, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { dayOf, seasonOf } from "@builazoo/shared/rules/time";
import type { PublicZoo } from "../map/public-zoos.ts";
import type { ShownOffer } from "../market/offers/browse.ts";
import type { Lot } from "../market/offers/on-show.ts";
import { affairsOf } from "../rooms/project-office.ts";
import { onTheSign } from "../sim/market/listings.ts";
import { tallyOf } from "../sim/owner/progress.ts";
import { publicScores } from "../sim/owner/scores.ts";
import type { Resident, Zoo } from "../sim/zoo.ts";
import { addressOf } from "../world/addresses.ts";
import type { Identity } from "../zoos/running-zoo.ts";

type Whereabouts = AnimalJson["whereabouts"];

export function ownZooJson(identity: Identity, zoo: Zoo, birthDates: ReadonlyMap<string, Date>): OwnZooJson {
  const describe = (animal: Animal, whereabouts: Whereabouts, comfort = 0): AnimalJson =>
    animalJson(animal, birthDates.get(animal.id), whereabouts, comfort);
  return {
    ...siteJson(identity, publicScores(zoo), onTheSign(zoo)),
    coins: zoo.coins,
    tick: zoo.worldTick,
    animals: [
      ...zoo.animals.map((animal) => ({
        ...describe(animal, "zoo", comfortOf(zoo, animal)),
        position: { x: animal.x, y: animal.y },
        place: animal.place,
        activity: animal.activity,
        may_breed: !animal.isBarred,
        partner_id: animal.partnerId,
      })),
      ...[...zoo.offers, ...zoo.deposits].flatMap(({ animal }) => (animal ? describe(animal, "listed") : [])),
      ...[...zoo.trips, ...zoo.deliveries].map(({ animal, dueAt }) => ({
        ...describe(animal, "truck"),
        due_tick: dueAt,
      })),
    ],
    offers: zoo.offers.map((offer) => ({
      ...offerSummary(offer),
      reserved_for: offer.reservedFor,
      expires_at: offer.expiresAt,
    })),
    pens: terrainOf(zoo.plot).pens.map(({ plate: { number, name }, biomes, capacity, tiles }) => ({
      number,
      name,
      biomes,
      capacity,
      tiles,
    })),
    decorations: zoo.plot.decorations,
    beauty: beautyOf(zoo.plot),
    desk: zoo.desk,
    levels: zoo.levels,
    keepers: zoo.keepers.length,
    visitors: zoo.visitors.length,
    ...affairsOf(zoo),
    report: zoo.report,
    unread_notices: zoo.unreadNotices,
    clashes: zoo.strife.accounts,
    album: zoo.album,
    tally: tallyOf(zoo),
  };
}

export function publicZooJson(publicZoo: PublicZoo): PublicZooJson {
  const { attractiveness, reproduction, bot } = publicZoo;
  return {
    ...siteJson({ ...publicZoo, isBot: bot !== null }, { attractiveness, reproduction }, publicZoo.offer ?? undefined),
    sign: publicZoo.sign,
    ...(bot && { coins: bot.coins, plot_level: bot.plotLevel }),
  };
}

export function offerJson({ id, seller, price, reservedFor, expiresAt, animal, bornAt }: ShownOffer): OfferJson {
  const terms = { price, reserved_for: reservedFor, expires_at: expiresAt };
  return { id, zoo_id: seller.id, seller, ...terms, animal: animalJson(animal, bornAt, "listed") };
}

function siteJson(identity: Identity, scores: Scores, shown: Lot | undefined): Site {
  const currentOffer = shown ? offerSummary(shown) : null;
  return { ...addressOf(identity), type: "zoo", owner_id: identity.ownerId, scores, current_offer: currentOffer };
}

function offerSummary({ id, price, animal }: Lot): NonNullable<Site["current_offer"]> {
  return { offer_id: id, animal_id: animal.id, price };
}

export function animalJson(
  animal: Animal,
  bornAt: Date | undefined,
  whereabouts: Whereabouts,
  comfort = 0,
): AnimalJson {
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
    temperaments: natureOf(animal).temperaments.map(({ text }) => text),
    quirks: animal.quirks,
    scars: animal.scars,
    breeder_id: animal.breederId,
    genetics: {
      parent_a_id: parentIdOf(animal, "a"),
      parent_b_id: parentIdOf(animal, "b"),
      mutation_factor: animal.mutationFactor,
    },
    pedigree: animal.pedigree.map(({ colorId, ...forebear }) => ({ ...forebear, color_id: colorId })),
    // An animal that is off the grounds is shown where the truck stops.
    position: TRUCK_STOP,
    stage: stageOf(animal),
    age_days: dayOf(animal.age),
    value: marketValue(animal),
    whereabouts,
  };
}

function comfortOf(zoo: Zoo, animal: Resident): number {
  const ground = groundAt(terrainOf(zoo.plot), animal.x, animal.y);
  if (!ground?.pen) return 0;
  return temperatureComfort(temperatureOf(ground, seasonOf(zoo.worldTick)) - SPECIES[animal.type].idealTemperature);
}
