import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { eventAbout } from "../events.ts";
import { admit, trySettling } from "../placement.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cancelOffer(zoo: Zoo, { offer_id }: CommandOf<"cancel_offer">): Outcome {
  const listing = zoo.offers.find(({ id }) => id === offer_id);
  if (!listing) return refuse("offer_gone", "This zoo has no such open offer.");

  zoo.offers = zoo.offers.filter((other) => other !== listing);
  const animal = admit(zoo, listing.animal);
  animal.isBarred = listing.wasBarred;
  trySettling(zoo, animal);
  return { ...accept(eventAbout(animal, { type: "offer_cancelled" })), request: { type: "cancel", offerId: offer_id } };
}
