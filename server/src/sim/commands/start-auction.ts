import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { AUCTION_LIMITS } from "@builazoo/shared/rules/market/auctions";
import { rollId } from "../dice.ts";
import { addDeposit, depositsOf } from "../market/deposits.ts";
import type { Zoo } from "../zoo.ts";
import { findSaleable } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function startAuction(zoo: Zoo, { animal_id, price }: CommandOf<"start_auction">): Outcome {
  const found = findSaleable(zoo, animal_id);
  if (!found.ok) return found;
  if (depositsOf(zoo, "auction").length >= AUCTION_LIMITS.started) return refuse("too_many_auctions");
  const outOfBand = refuseOutside(MARKET_BAND, price);
  if (outOfBand) return outOfBand;

  const { id, animal } = addDeposit(zoo, { id: rollId(zoo.idDice), kind: "auction", animal: found.animal });
  return {
    ...accept(),
    answer: { auction_id: id },
    request: { kind: "auction", type: "start", auctionId: id, animal: Animal.parse(animal), price },
  };
}
