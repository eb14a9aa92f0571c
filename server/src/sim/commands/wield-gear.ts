import { gearOf } from "@builazoo/shared/catalog/items";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function wieldGear({ strife }: Zoo, { gear }: CommandOf<"wield_gear">): Outcome {
  if (!(gear in strife.wear) || gearOf(gear).kind !== "weapon") return refuse("cannot_wield");

  strife.wielded = gear;
  return accept();
}
