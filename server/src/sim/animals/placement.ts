import { Animal, type Place } from "@builazoo/shared/rules/animals/animal";
import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { type Pen, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../dice.ts";
import { addToAlbum } from "../owner/progress.ts";
import { plainCopy } from "../plain.ts";
import { Resident, type Zoo } from "../zoo.ts";

const TICKS_TO_LOOK_AROUND = 2;

/** Takes an animal onto the grounds: an egg to the nursery, any other to the reception. */
export function admit(zoo: Zoo, animal: Animal, listableAt = 0): Resident {
  const { nests, yard } = terrainOf(zoo.plot);
  const isEgg = animal.incubation > 0;
  const resident = asResident(animal, isEgg ? "nursery" : "reception", vacantTile(zoo, isEgg ? nests : yard));
  resident.listableAt = listableAt;
  zoo.animals = [...zoo.animals, resident];
  addToAlbum(zoo, resident);
  return resident;
}

/** Parsed, so that its fields are in the order of those that are loaded, and it has their shape. */
export function asResident(animal: Animal, place: Place, { x, y }: Tile): Resident {
  const resident = Resident.parse({
    ...animal,
    place,
    x,
    y,
    activity: "idle",
    busyFor: TICKS_TO_LOOK_AROUND,
    heading: 0,
    stepsLeft: 0,
    starvingFor: 0,
    isAlone: false,
    aloneFor: 0,
    isCrowded: false,
    isHeld: false,
    isBarred: false,
    partnerId: null,
    harms: [],
    hungerAlertAt: 0,
    healthAlertAt: 0,
    listableAt: 0,
    temper: null,
  } satisfies Resident);
  return plainCopy(resident);
}

/** Takes an animal off the grounds, and returns what travels with it. */
export function takeOffGrounds(zoo: Zoo, resident: Resident): Animal {
  zoo.animals = zoo.animals.filter((animal) => animal !== resident);
  forgetTermsOf(zoo, resident);
  return Animal.parse(resident);
}

export function forgetTermsOf(zoo: Zoo, { id }: Animal): void {
  for (const other of zoo.animals) if (other.partnerId === id) other.partnerId = null;
  const { desk } = zoo;
  if (desk.newborns.includes(id)) zoo.desk = { ...desk, newborns: desk.newborns.filter((other) => other !== id) };
  zoo.studs = zoo.studs.filter(({ animal_id }) => animal_id !== id);
  zoo.notForTrade = zoo.notForTrade.filter((other) => other !== id);
}

/** Brings an animal back from escrow, as it was. */
export function readmit(zoo: Zoo, animal: Animal, wasBarred: boolean): Resident {
  const resident = admit(zoo, animal);
  resident.isBarred = wasBarred;
  trySettling(zoo, resident);
  return resident;
}

export function putAt(animal: Resident, place: Place, { x, y }: Tile): void {
  animal.place = place;
  animal.x = x;
  animal.y = y;
  animal.activity = place === "shelter" ? "sleep" : "idle";
  animal.busyFor = TICKS_TO_LOOK_AROUND;
  animal.stepsLeft = 0;
  animal.isHeld = false;
  // A danger in its new place is news, however recent the last alert.
  animal.healthAlertAt = 0;
  if (place === "pen") return;
  // The staff are company, and see that it does not starve.
  animal.isAlone = false;
  animal.aloneFor = 0;
  animal.isCrowded = false;
  animal.starvingFor = 0;
}

export function putInYard(zoo: Zoo, animal: Resident, place: "reception" | "shelter"): void {
  putAt(animal, place, vacantTile(zoo, terrainOf(zoo.plot).yard));
}

/** Beside `near`, if that is in the same pen. */
export function putInPen(zoo: Zoo, animal: Resident, pen: Pen, near?: Tile): void {
  const beside = near ? pen.tiles.filter((tile) => tilesApart(tile, near) === 1) : [];
  putAt(animal, "pen", vacantTile(zoo, beside.length > 0 ? beside : pen.tiles));
}

export function putInNursery(zoo: Zoo, animal: Resident): void {
  putAt(animal, "nursery", vacantTile(zoo, terrainOf(zoo.plot).nests));
}

/** Moves an animal that waits at the reception to a pen that suits it, if one has room. */
export function trySettling(zoo: Zoo, animal: Resident): boolean {
  if (animal.place !== "reception" || animal.isHeld) return false;
  const pen = bestPenFor(terrainOf(zoo.plot), animal, zoo.animals);
  if (pen) putInPen(zoo, animal, pen);
  return pen !== undefined;
}

/** Animals share a tile only when none is vacant. */
function vacantTile(zoo: Zoo, tiles: readonly Tile[]): Tile {
  const vacant = tiles.filter(({ x, y }) => !zoo.animals.some((animal) => animal.x === x && animal.y === y));
  return pick(zoo.dice, vacant.length > 0 ? vacant : tiles);
}
