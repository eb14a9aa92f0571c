import { CLEANING_PRICE } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuseCleaning } from "@builazoo/shared/rules/animals/care";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { dirtOn, sweep } from "../land/grounds.ts";
import { spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cleanPen(zoo: Zoo, { x, y }: CommandOf<"clean_pen">): Outcome {
  const tiles = groundAt(terrainOf(zoo.plot), x, y)?.pen?.tiles ?? [];
  const refusal = refuseCleaning(Math.max(0, ...tiles.map((tile) => dirtOn(zoo, tile))), zoo.coins);
  if (refusal) return refusal;

  spend(zoo, CLEANING_PRICE, "care");
  sweep(zoo, tiles);
  return accept();
}
