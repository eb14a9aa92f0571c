import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { hasVariant } from "@builazoo/shared/rules/animals/album";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function chooseSign(zoo: Zoo, { board, species, color_id }: CommandOf<"choose_sign">): Outcome {
  if (!species && color_id !== undefined) return refuse("invalid_request", "color_id: Needs a species");
  const colorId = color_id ?? (species && zoo.album[species]?.[0]) ?? 0;
  if (species && !hasVariant(zoo.album, species, colorId)) return refuse("not_in_album");

  zoo.sign = { board, mascot: species ? { species, color_id: colorId } : null };
  return { ...accept(), onTheMap: { sign: zoo.sign } };
}
