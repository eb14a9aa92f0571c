import type { EventDetail, ZooEvent } from "@builazoo/shared/protocol/events";
import { type Animal, parentIdOf } from "@builazoo/shared/rules/animals/animal";
import type { Zoo } from "./zoo.ts";

export function eventAbout(animal: Animal, detail: EventDetail): ZooEvent {
  return { ...detail, animal_id: animal.id, name: animal.name, species: animal.type };
}

/** It holds all that the register needs, since the animal may be gone again before a long catch-up is stored. */
export function newLife(zoo: Zoo, animal: Animal, type: "animal_obtained" | "animal_born"): ZooEvent {
  return eventAbout(animal, {
    type,
    rarity: animal.rarity,
    color_id: animal.colorId,
    parent_a_id: parentIdOf(animal, "a"),
    parent_b_id: parentIdOf(animal, "b"),
    tick: zoo.worldTick,
  });
}
