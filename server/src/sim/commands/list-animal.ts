import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import { takeOffGrounds } from "../animals/placement.ts";
import { rollId } from "../dice.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findSaleable } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export type Asking = Omit<CommandOf<"list_animal">, "id" | "type">;

export function listAnimal(zoo: Zoo, { animal_id, price, reserved_for }: Asking): Outcome {
  const found = findSaleable(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  const places = stallPlaces(rankOf(zoo.renown));
  if (zoo.offers.length >= places)
    return refuse("too_many_offers", `At its rank, this zoo's stall has ${places} places.`);
  if (reserved_for === zoo.id) return refuse("own_offer");
  const outOfBand = refuseOutside(MARKET_BAND, price);
  if (outOfBand) return outOfBand;

  const listing = {
    id: rollId(zoo.idDice),
    price,
    listedAt: zoo.worldTick,
    expiresAt: zoo.worldTick + OFFER_TICKS,
    reservedFor: reserved_for ?? null,
    animal: takeOffGrounds(zoo, animal),
    wasBarred: animal.isBarred,
  };
  zoo.offers.push(listing);
  return {
    ...accept(eventAbout(animal, { type: "animal_listed" })),
    answer: { offer_id: listing.id },
    request: { kind: "offer", type: "list", listing },
  };
}
