import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { hasRoom } from "@builazoo/shared/rules/land/housing";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { putAt } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function moveAnimal(zoo: Zoo, { animal_id, x, y }: CommandOf<"move_animal">): Outcome {
  const found = findHatched(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  const terrain = terrainOf(zoo.plot);
  const ground = groundAt(terrain, x, y);
  if (!ground) return refuse("not_a_pen");
  const others = zoo.animals.filter((other) => other !== animal);
  if (ground.pen && !hasRoom(terrain, ground.pen, others)) return refuse("pen_full");

  putAt(animal, ground.pen ? "pen" : "reception", ground);
  animal.isHeld = !ground.pen;
  return accept(eventAbout(animal, { type: "animal_moved" }));
}
