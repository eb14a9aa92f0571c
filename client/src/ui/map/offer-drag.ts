import type { Hand } from "../../state/hand.ts";
import type { Lot } from "../../state/views.ts";
import { TruckDrag } from "./truck-drag.ts";

/** Carries an offer from the map to the truck, which buys it. */
export class OfferDrag extends TruckDrag<Lot> {
  constructor(hand: Hand) {
    super({
      take: (lot) => hand.take(lot),
      holds: (lot) => hand.offerId.value === lot.offer.id,
      letGo: () => hand.letGo(),
      drop: (lot) => void hand.buy(lot),
    });
  }
}
