import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuseOutside } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { findListing } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** The offer keeps its place in the stall, and its end. */
export function repriceOffer(zoo: Zoo, { offer_id, price }: CommandOf<"reprice_offer">): Outcome {
  const found = findListing(zoo, offer_id);
  if (!found.ok) return found;
  const outOfBand = refuseOutside(MARKET_BAND, price);
  if (outOfBand) return outOfBand;

  found.listing.price = price;
  return { ...accept(), request: { kind: "offer", type: "reprice", offerId: offer_id, price } };
}
