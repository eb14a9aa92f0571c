import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function dismissKeeper(zoo: Zoo): Outcome {
  if (zoo.keepers.length === 0) return refuse("no_keeper");

  zoo.keepers.pop();
  return accept();
}
