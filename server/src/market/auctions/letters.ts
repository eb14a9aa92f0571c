import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { Subject } from "@builazoo/shared/protocol/events";
import { z } from "zod";
import { eventAbout } from "../../sim/events.ts";
import { dropDeposit, recoverDeposit } from "../../sim/market/deposits.ts";
import { Count, DepositEnding, Fetching, letterType, tripIn } from "../letters/letter.ts";

// A seller's deposit goes by the auction's id, and a bidder's by its bid's.

export const AUCTION_SOLD = letterType(
  "auction_sold",
  DepositEnding.extend({ proceeds: Count }),
  (zoo, { deposit_id, proceeds }) => {
    const { animal } = dropDeposit(zoo, deposit_id);
    zoo.coins += proceeds;
    zoo.deeds.sales++;
    return animal ? [eventAbout(animal, { type: "auction_sold", auction_id: deposit_id, proceeds })] : [];
  },
);

export const AUCTION_UNSOLD = letterType("auction_unsold", DepositEnding, (zoo, { deposit_id }) =>
  recoverDeposit(zoo, deposit_id).flatMap((returned) => [
    returned,
    { ...Subject.parse(returned), type: "auction_unsold", auction_id: deposit_id },
  ]),
);

/** The winner's truck sets off by this letter. */
export const AUCTION_WON = letterType(
  "auction_won",
  DepositEnding.extend({ ...Fetching.shape, auction_id: z.uuid(), price: Count, refund: Count }),
  (zoo, { deposit_id, auction_id, price, refund, ...trip }) => {
    dropDeposit(zoo, deposit_id);
    zoo.coins += refund;
    zoo.deeds.purchases++;
    zoo.trips.push(tripIn(auction_id, trip));
    return [eventAbout(trip.animal, { type: "auction_won", auction_id, price, refund })];
  },
);

export const BID_LOST = letterType(
  "bid_lost",
  DepositEnding.extend({
    auction_id: z.uuid(),
    species: z.enum(SPECIES_IDS),
    why: z.enum(["outbid", "bid_cancelled"]),
    refund: Count,
  }),
  (zoo, { deposit_id, auction_id, species, why, refund }) => [
    ...recoverDeposit(zoo, deposit_id),
    { type: why, auction_id, species, refund },
  ],
);
