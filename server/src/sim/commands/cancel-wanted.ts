import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { dropWanted } from "../market/listings.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cancelWanted(zoo: Zoo, { wanted_id }: CommandOf<"cancel_wanted">): Outcome {
  if (!zoo.wanted.some(({ id }) => id === wanted_id)) return refuse("wanted_gone", "This zoo has no such open order.");

  zoo.coins += dropWanted(zoo, wanted_id).price;
  return { ...accept(), request: { kind: "wanted", type: "unwant", wantedId: wanted_id } };
}
