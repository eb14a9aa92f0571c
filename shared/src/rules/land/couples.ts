import { BIOMES, wheelDistance } from "../../catalog/biomes.ts";
import { biomeMatch } from "../animals/needs.ts";
import { type Breed, type Dweller, hasRightCompany, type Room, roomsOf, welcomes } from "./housing.ts";
import { type PenDesign, penDesignFor } from "./ready-pens.ts";
import { groundAt, type Pen, type Terrain } from "./terrain.ts";

/**
 * Of the pens that suit and welcome both: first one where neither is crowded, then one that they live in already, then one
 * with room for their baby, then the nearest to their colours. `others` are all the rest that stand in pens.
 */
export function bestPenForPair(
  terrain: Terrain,
  pair: readonly [Breed & Dweller, Breed & Dweller],
  others: readonly Dweller[],
): Pen | undefined {
  const placesLeft = ({ pen, dwellers }: Room): number => pen.capacity - dwellers.length - pair.length;
  const faults = (room: Room): number[] => [
    Number(isCrowded(terrain, room, pair[0])),
    pair.filter(({ x, y }) => groundAt(terrain, x, y)?.pen !== room.pen).length,
    Number(placesLeft(room) === 0),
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

/** All but two colours that face each other on the wheel can live on a ground half way between them. */
export function canShareAPen(colorId: number, otherId: number): boolean {
  return biomeMatch(Math.ceil(wheelDistance(colorId, otherId) / 2)) !== "opposite";
}

export function penDesignForPair(first: Breed, second: Breed): PenDesign | undefined {
  const furthest = (biome: number): number =>
    Math.max(wheelDistance(biome, first.colorId), wheelDistance(biome, second.colorId));
  const colorId = BIOMES.map(({ id }) => id).reduce((best, id) => (furthest(id) < furthest(best) ? id : best));
  return canShareAPen(first.colorId, second.colorId) ? penDesignFor({ ...first, colorId }) : undefined;
}
