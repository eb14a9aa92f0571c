import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { MAX_OFFERS, OFFER_TICKS, priceBand } from "@builazoo/shared/rules/market/trade";
import { takeOffGrounds } from "../animals/placement.ts";
import { rollId } from "../dice.ts";
import { eventAbout } from "../events.ts";
import { queueOf } from "../market/listings.ts";
import type { Zoo } from "../zoo.ts";
import { findSaleable } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function listAnimal(zoo: Zoo, { animal_id, price, reserved_for }: CommandOf<"list_animal">): Outcome {
  const found = findSaleable(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (zoo.offers.length >= MAX_OFFERS) return refuse("too_many_offers");
  if (reserved_for === zoo.id) return refuse("own_offer");
  const outOfBand = refuseOutside(priceBand(marketValue(animal)), price);
  if (outOfBand) return outOfBand;

  // A reserved offer stands outside the queue. Withdrawals must not let the queue's end run away.
  const ahead = reserved_for ? [] : queueOf(zoo);
  const lastEnd = Math.max(zoo.worldTick, ...ahead.map(({ expiresAt }) => expiresAt));
  const listing = {
    id: rollId(zoo.idDice),
    price,
    listedAt: zoo.worldTick,
    expiresAt: Math.min(lastEnd + OFFER_TICKS, zoo.worldTick + MAX_OFFERS * OFFER_TICKS),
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
