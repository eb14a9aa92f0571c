import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { TILE } from "../../../art/scenery/ground.ts";
import { drawTruck } from "../../../art/scenery/truck.ts";
import { clamp } from "../../../numbers.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { TripView } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";

/** How long it takes between its stop and the end of the road. Two of these fit in the shortest trip. */
const DRIVE_TICKS = 4;
const ROAD_LENGTH = 17 * TILE;

/** It leaves to the east with each purchase, and is back from the west, loaded, just as the animal is due. */
export function putTruck(sprites: SpriteBatch, trips: readonly TripView[], tick: number, level: number): void {
  const arriving = Math.min(...trips.map((trip) => trip.due_at - tick)) / DRIVE_TICKS;
  const leaving = trips.length === 0 ? 0 : Math.max(...trips.map((trip) => tick - trip.departed_at)) / DRIVE_TICKS;
  const isBack = arriving < 1;
  const away = clamp(isBack ? arriving : leaving, 0, 1) ** 2;

  const { x, y } = footingOn(TRUCK_STOP);
  sprites.put(drawTruck(isBack, level), x + (isBack ? -away : away) * ROAD_LENGTH, y, y, clamp((1 - away) * 8, 0, 1));
}
