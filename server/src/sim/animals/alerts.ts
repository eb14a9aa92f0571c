import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { HUNGRY_FROM, isInDanger } from "@builazoo/shared/rules/animals/danger";
import type { Effects } from "@builazoo/shared/rules/animals/needs";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { eventAbout } from "../events.ts";
import type { Resident } from "../zoo.ts";
import { mainHarm } from "./harm.ts";

const REPEAT_AFTER = 6 * TICKS_PER_HOUR;

/** No preventable death comes unannounced. Each alert is repeated for as long as its reason lasts. */
export function raiseAlerts(animal: Resident, tick: number, effects: Effects, events: ZooEvent[]): void {
  if (animal.hunger >= HUNGRY_FROM && tick >= animal.hungerAlertAt) {
    animal.hungerAlertAt = tick + REPEAT_AFTER;
    events.push(eventAbout(animal, { type: "animal_hungry" }));
  }
  const cause = mainHarm(animal, effects);
  if (cause && tick >= animal.healthAlertAt && (animal.isIll || isInDanger(animal.health, effects))) {
    animal.healthAlertAt = tick + REPEAT_AFTER;
    events.push(eventAbout(animal, { type: "animal_sick", cause }));
  }
}
