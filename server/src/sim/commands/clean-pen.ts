import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { CLEANING_PRICE } from "@builazoo/shared/rules/costs";
import { groundAt, terrainOf } from "@builazoo/shared/rules/terrain";
import { dirtOn, sweep } from "../grounds.ts";
import { canAfford, spend } from "../purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cleanPen(zoo: Zoo, { x, y }: CommandOf<"clean_pen">): Outcome {
  const pen = groundAt(terrainOf(zoo.plot), x, y)?.pen;
  if (!pen?.tiles.some((tile) => dirtOn(zoo, tile) > 0)) return refuse("already_clean");
  if (!canAfford(zoo, CLEANING_PRICE)) return refuse("not_enough_coins");

  spend(zoo, CLEANING_PRICE, "care");
  sweep(zoo, pen.tiles);
  return accept();
}
