import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { rollId } from "../dice.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** The market checks the purse and the zoo's room, since a bid that raises the zoo's own takes that one's place. */
export function placeBid(zoo: Zoo, { auction_id, coins }: CommandOf<"place_bid">): Outcome {
  if (zoo.deposits.some(({ id }) => id === auction_id)) return refuse("own_offer");
  const outOfBand = refuseOutside(MARKET_BAND, coins);
  if (outOfBand) return outOfBand;

  const bidId = rollId(zoo.idDice);
  return { ...accept(), request: { kind: "auction", type: "bid", auctionId: auction_id, bidId, coins } };
}
