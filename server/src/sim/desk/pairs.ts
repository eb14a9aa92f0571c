import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { bestPenForPair } from "@builazoo/shared/rules/land/couples";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { putInPen } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { changeDesk } from "./notes.ts";

export function pairUp(zoo: Zoo, a: Resident, b: Resident): void {
  unpair(zoo, a);
  unpair(zoo, b);
  Object.assign(a, { partnerId: b.id, isBarred: false });
  Object.assign(b, { partnerId: a.id, isBarred: false });
  // Its owner has chosen it, so it is not sold even if its partner goes first.
  changeDesk(zoo, { newborns: zoo.desk.newborns.filter((id) => id !== a.id && id !== b.id) });
}

export function unpair(zoo: Zoo, animal: Resident): void {
  for (const other of zoo.animals) if (other.partnerId === animal.id) other.partnerId = null;
  animal.partnerId = null;
}

export function partnerOf({ animals }: Zoo, { partnerId }: Resident): Resident | undefined {
  return partnerId === null ? undefined : animals.find(({ id }) => id === partnerId);
}

/** A baby stays in the nursery, where it grows faster, and a sheltered animal until it has recovered. */
export function houseTogether(zoo: Zoo, a: Resident, b: Resident): ZooEvent[] {
  if ([a, b].some(({ place }) => place === "nursery" || place === "shelter")) return [];
  const terrain = terrainOf(zoo.plot);
  const others = zoo.animals.filter((animal) => animal !== a && animal !== b);
  const pen = bestPenForPair(terrain, [a, b], others);
  if (!pen) return [];
  const moved = [a, b].filter(({ x, y }) => groundAt(terrain, x, y)?.pen !== pen);
  for (const animal of moved) putInPen(zoo, animal, pen);
  return moved.map((animal) => eventAbout(animal, { type: "animal_moved" }));
}
