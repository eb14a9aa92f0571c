import type { EventDetail, ZooEvent } from "@builazoo/shared/protocol/events";
import type { Animal } from "@builazoo/shared/rules/animal";

export function eventAbout(animal: Animal, detail: EventDetail): ZooEvent {
  return { ...detail, animal_id: animal.id, name: animal.name, species: animal.type };
}
