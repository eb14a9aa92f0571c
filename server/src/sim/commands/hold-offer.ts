import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function holdOffer(zoo: Zoo, { offer_id }: CommandOf<"hold_offer">): Outcome {
  if (zoo.offers.some(({ id }) => id === offer_id)) return refuse("own_offer");
  return { ...accept(), request: { kind: "offer", type: "hold", offerId: offer_id }, leavesZooAsItIs: true };
}
