import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { isFull } from "../animals/capacity.ts";
import { isTruckFull } from "../deliveries/deliveries.ts";
import { canAfford } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function buyOffer(zoo: Zoo, { offer_id, price }: CommandOf<"buy_offer">): Outcome {
  if (zoo.offers.some(({ id }) => id === offer_id)) return refuse("own_offer");
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");
  if (isTruckFull(zoo)) return refuse("truck_full");
  if (isFull(zoo)) return refuse("zoo_full");

  // Not a taking: the market posts the price itself, as part of the trade.
  zoo.coins -= price;
  return { ...accept(), request: { kind: "offer", type: "buy", offerId: offer_id, price } };
}
