import type { DealKind } from "../deals/kind.ts";
import { placeBid } from "./bidding.ts";
import { closeBrokenAuctions, endAuctions, leaveAuctions } from "./closing.ts";
import { AUCTION_SOLD, AUCTION_UNSOLD, AUCTION_WON, BID_LOST } from "./letters.ts";
import { cancelAuction, startAuction } from "./starting.ts";
import { auctions } from "./table.ts";

/** An animal in escrow for a day, for the highest hidden bid at just over the second. */
export const AUCTIONS: DealKind<"auction"> = {
  table: auctions,
  request: {
    start: { writes: true, handle: startAuction },
    cancel: { writes: true, handle: cancelAuction },
    bid: { writes: true, handle: placeBid },
  },
  letters: [AUCTION_SOLD, AUCTION_UNSOLD, AUCTION_WON, BID_LOST],
  expire: endAuctions,
  closeBroken: closeBrokenAuctions,
  onDeparture: leaveAuctions,
};
