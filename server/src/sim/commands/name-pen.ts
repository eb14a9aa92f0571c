import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { withPenName } from "@builazoo/shared/rules/land/pen-plates";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** With no name, the pen goes by its number again. */
export function namePen(zoo: Zoo, { x, y, name }: CommandOf<"name_pen">): Outcome {
  const terrain = terrainOf(zoo.plot);
  const pen = groundAt(terrain, x, y)?.pen;
  if (!pen) return refuse("not_a_pen", "That tile is not a free one of a pen.");
  if (zoo.worldTick < zoo.namesLockedUntil) return refuse("names_locked");

  zoo.plot = withPenName(terrain, pen, name ?? null);
  return accept();
}
