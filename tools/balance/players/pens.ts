import { dwellersIn, roomsOf, welcomes } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { type Pen, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../../../server/src/sim/dice.ts";
import type { Resident } from "../../../server/src/sim/zoo.ts";
import type { Sitting } from "./sitting.ts";

/** Animals that wait at the reception take a place as soon as it is free, so making room can take several moves. */
const MOST_EVICTIONS = 6;

export function moveTo(sitting: Sitting, animal: Resident, tiles: readonly Tile[]): Promise<boolean> {
  const { x, y } = pick(sitting.player.dice, tiles);
  return sitting.send({ type: "move_animal", animal_id: animal.id, x, y });
}

/** There it is safe, and does not breed. */
export function moveToReception(sitting: Sitting, animal: Resident): Promise<boolean> {
  return moveTo(sitting, animal, terrainOf(sitting.zoo.plot).yard);
}

export function priceOfPenFor({ zoo }: Sitting, animal: Resident): number {
  return priceOfPen(penDesignFor(animal), zoo.researched);
}

/** The emptiest that welcomes it, even if that one is full. */
export function penFor({ zoo }: Sitting, animal: Resident): Pen | undefined {
  return roomsOf(terrainOf(zoo.plot), zoo.animals)
    .filter((room) => welcomes(room, animal))
    .sort((a, b) => a.dwellers.length - b.dwellers.length)[0]?.pen;
}

/** With no land left, it takes the place of the emptiest pen, though not the one that is `spared`. */
export async function buildPenFor(sitting: Sitting, animal: Resident, spared?: Pen): Promise<boolean> {
  const { plot, animals, coins } = sitting.zoo;
  if (priceOfPenFor(sitting, animal) > coins) return false;
  if (!nextPenSite(plot, animals)) {
    const [emptiest] = roomsOf(terrainOf(plot), animals)
      .filter(({ pen }) => pen !== spared)
      .sort((a, b) => a.dwellers.length - b.dwellers.length);
    if (!emptiest || !(await makeRoom(sitting, emptiest.pen, emptiest.pen.capacity, []))) return false;
  }
  return sitting.send({ type: "build_pen", animal_id: animal.id });
}

/** Sends the plainest dwellers to the reception, until `places` are free or held by those who are `staying`. */
export async function makeRoom(
  sitting: Sitting,
  pen: Pen,
  places: number,
  staying: readonly Resident[],
): Promise<boolean> {
  for (let evictions = 0; ; evictions++) {
    const { plot, animals } = sitting.zoo;
    const others = dwellersIn(terrainOf(plot), pen, animals).filter(({ id }) => !staying.some((one) => one.id === id));
    if (others.length + places <= pen.capacity) return true;
    const [plainest] = others.sort((a, b) => a.rarity - b.rarity);
    if (evictions === MOST_EVICTIONS || !plainest || !(await moveToReception(sitting, plainest))) return false;
  }
}
