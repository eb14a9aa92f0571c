import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { eventAbout } from "../events.ts";
import { takeBack } from "../market/listings.ts";
import type { Zoo } from "../zoo.ts";
import { findListing } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cancelOffer(zoo: Zoo, { offer_id }: CommandOf<"cancel_offer">): Outcome {
  const found = findListing(zoo, offer_id);
  if (!found.ok) return found;

  const animal = takeBack(zoo, offer_id);
  return {
    ...accept(eventAbout(animal, { type: "offer_cancelled" })),
    request: { kind: "offer", type: "cancel", offerId: offer_id },
  };
}
