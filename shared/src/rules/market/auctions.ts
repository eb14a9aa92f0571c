import { TICKS_PER_REAL_DAY } from "../time.ts";

/** A whole day, so that every time zone has its evening. */
export const AUCTION_TICKS = TICKS_PER_REAL_DAY;
export const SOCIETY_AUCTION_EVERY_TICKS = TICKS_PER_REAL_DAY / 2;

/** A zoo's own auctions, those in which it leads, and its bids in any one. */
export const AUCTION_LIMITS = { started: 2, led: 5, bidsInOne: 5 };

export interface Bidding {
  /** What the leader would pay if it ended now. Before any bid, it is the opening price. */
  readonly price: number;
  /** The leader's hidden maximum, or null before any bid. */
  readonly highest: number | null;
}

export function lowestBid(price: number, hasBids: boolean): number {
  return hasBids ? price + 1 : price;
}

/** After another zoo's bid. The leader pays one coin over the second best, and the earlier of two equal bids leads. */
export function afterBid({ price, highest }: Bidding, coins: number): Bidding & { readonly takesTheLead: boolean } {
  if (highest === null) return { price, highest: coins, takesTheLead: true };
  const [second, best] = [Math.min(highest, coins), Math.max(highest, coins)];
  return { price: Math.min(best, second + 1), highest: best, takesTheLead: coins > highest };
}
