import { MAX_WANTED } from "@builazoo/shared/rules/market/wanted";
import { stallPlaces, TOP_RANK } from "@builazoo/shared/rules/renown";
import type { Habit } from "../strategy.ts";

export const windUp: Habit = {
  times: stallPlaces(TOP_RANK) + MAX_WANTED,
  decide({ zoo }) {
    const [[offer], [order], reason] = [zoo.offers, zoo.wanted, "It is retiring"];
    if (offer) return { intention: { type: "cancel_offer", offer_id: offer.id }, reason };
    return order && { intention: { type: "cancel_wanted", wanted_id: order.id }, reason };
  },
};
