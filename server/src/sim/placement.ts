import { Animal, type Place } from "@builazoo/shared/rules/animal";
import { bestPenFor } from "@builazoo/shared/rules/housing";
import type { Tile } from "@builazoo/shared/rules/plot";
import { type Pen, terrainOf } from "@builazoo/shared/rules/terrain";
import { pick } from "./dice.ts";
import type { Resident, Zoo } from "./zoo.ts";

const TICKS_TO_LOOK_AROUND = 2;

/** Takes an animal onto the grounds: an egg to the nursery, any other to the reception. */
export function admit(zoo: Zoo, animal: Animal, listableAt = 0): Resident {
  const { nests, yard } = terrainOf(zoo.plot);
  const isEgg = animal.incubation > 0;
  const resident: Resident = {
    ...animal,
    place: isEgg ? "nursery" : "reception",
    ...vacantTile(zoo, isEgg ? nests : yard),
    activity: "idle",
    busyFor: TICKS_TO_LOOK_AROUND,
    heading: 0,
    stepsLeft: 0,
    starvingFor: 0,
    harms: [],
    listableAt,
  };
  zoo.animals.push(resident);
  return resident;
}

/** Takes an animal off the grounds, and returns what travels with it. */
export function dismiss(zoo: Zoo, resident: Resident): Animal {
  zoo.animals = zoo.animals.filter((animal) => animal !== resident);
  return Animal.parse(resident);
}

export function putAt(animal: Resident, place: Place, { x, y }: Tile): void {
  animal.place = place;
  animal.x = x;
  animal.y = y;
  animal.activity = place === "shelter" ? "sleep" : "idle";
  animal.busyFor = TICKS_TO_LOOK_AROUND;
  animal.stepsLeft = 0;
}

export function putInYard(zoo: Zoo, animal: Resident, place: "reception" | "shelter"): void {
  putAt(animal, place, vacantTile(zoo, terrainOf(zoo.plot).yard));
}

export function putInPen(zoo: Zoo, animal: Resident, pen: Pen): void {
  putAt(animal, "pen", vacantTile(zoo, pen.tiles));
}

/** Moves an animal that waits at the reception to a pen that suits it, if one has room. */
export function trySettling(zoo: Zoo, animal: Resident): boolean {
  if (animal.place !== "reception") return false;
  const pen = bestPenFor(terrainOf(zoo.plot), animal, zoo.animals);
  if (pen) putInPen(zoo, animal, pen);
  return pen !== undefined;
}

/** Animals share a tile only when none is vacant. */
function vacantTile(zoo: Zoo, tiles: readonly Tile[]): Tile {
  const vacant = tiles.filter(({ x, y }) => !zoo.animals.some((animal) => animal.x === x && animal.y === y));
  return pick(zoo.dice, vacant.length > 0 ? vacant : tiles);
}
