import type { DealKind } from "../deals/kind.ts";
import { cancelOffersOf, expireOffers, expireOffersOf } from "./closing.ts";
import { holdOffer, releaseHold } from "./holds.ts";
import { OFFER_EXPIRED, OFFER_RESERVED, OFFER_SOLD, VARIANT_LISTED } from "./letters.ts";
import { openOffer, repriceOffer, withdrawOffer } from "./listing.ts";
import { buyOffer } from "./purchase.ts";
import { offers } from "./table.ts";

/** An animal in escrow, for whoever pays its price. */
export const OFFERS: DealKind<"offer"> = {
  table: offers,
  request: {
    list: { writes: true, handle: openOffer },
    reprice: { writes: true, handle: repriceOffer },
    cancel: { writes: true, handle: withdrawOffer },
    hold: { writes: true, handle: holdOffer },
    release: { writes: true, handle: releaseHold },
    buy: { writes: false, handle: buyOffer },
  },
  letters: [OFFER_SOLD, OFFER_EXPIRED, OFFER_RESERVED, VARIANT_LISTED],
  expire: expireOffers,
  expireEarly: expireOffersOf,
  onDeparture: cancelOffersOf,
};
