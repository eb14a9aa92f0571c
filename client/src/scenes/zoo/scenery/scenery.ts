import { landStudio } from "../../../render/drawing-workers.ts";
import { piecesOf } from "../../../render/outdoors/grounds.ts";
import type { Order, Scenery } from "./scenery-orders.ts";

export async function drawScenery(order: Order): Promise<Scenery> {
  const land = await landStudio.drawGrounds(order.plot, order.season, order.levels);
  return { order, upright: land.upright, pieces: piecesOf(land) };
}
