import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { MAX_OFFERS, priceBand } from "@builazoo/shared/rules/trade";
import { marketValue } from "@builazoo/shared/rules/worth";
import { rollId } from "../dice.ts";
import { eventAbout } from "../events.ts";
import { takeOffGrounds } from "../placement.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function listAnimal(zoo: Zoo, { animal_id, price }: CommandOf<"list_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (zoo.tick < animal.listableAt) return refuse("recently_bought");
  if (zoo.offers.length >= MAX_OFFERS) return refuse("too_many_offers");
  const { min, max } = priceBand(marketValue(animal));
  if (price < min || price > max) return refuse("price_out_of_band", `The price must be from ${min} to ${max} coins.`);

  const listing = {
    id: rollId(zoo.idDice),
    price,
    listedAt: zoo.worldTick,
    animal: takeOffGrounds(zoo, animal),
    wasBarred: animal.isBarred,
  };
  zoo.offers.push(listing);
  return {
    ...accept(eventAbout(animal, { type: "animal_listed" })),
    answer: { offer_id: listing.id },
    request: { type: "list", listing },
  };
}
