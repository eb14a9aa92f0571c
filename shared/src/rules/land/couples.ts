import { wheelDistance } from "../../catalog/biomes.ts";
import { type Breed, type Dweller, hasRightCompany, type Room, roomsOf, welcomes } from "./housing.ts";
import { groundAt, type Pen, type Terrain } from "./terrain.ts";

/**
 * Of the pens that suit and welcome both: first one with room for their baby, then one where neither is crowded, then one
 * that either lives in already, then the nearest to their colours. `others` are all the rest that stand in pens.
 */
export function bestPenForPair(
  terrain: Terrain,
  pair: readonly [Breed & Dweller, Breed & Dweller],
  others: readonly Dweller[],
): Pen | undefined {
  const placesLeft = ({ pen, dwellers }: Room): number => pen.capacity - dwellers.length - pair.length;
  const faults = (room: Room): number[] => [
    Number(placesLeft(room) === 0),
    Number(isCrowded(terrain, room, pair[0])),
    pair.filter(({ x, y }) => groundAt(terrain, x, y)?.pen !== room.pen).length,
    Math.max(...pair.flatMap(({ colorId }) => room.pen.biomes.map((biome) => wheelDistance(biome, colorId)))),
  ];
  return roomsOf(terrain, others)
    .filter((room) => placesLeft(room) >= 0 && pair.every((each) => welcomes(room, each)))
    .map((room) => ({ pen: room.pen, faults: faults(room) }))
    .sort((a, b) => a.faults.map((fault, at) => fault - (b.faults[at] ?? 0)).find(Boolean) ?? 0)[0]?.pen;
}

function isCrowded(terrain: Terrain, { pen, dwellers }: Room, breed: Breed): boolean {
  const partner = { ...breed, ...(pen.tiles[0] ?? { x: 0, y: 0 }) };
  return !hasRightCompany(terrain, pen, breed, [...dwellers, partner]);
}
