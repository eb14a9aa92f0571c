import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { RESALE_DELAY } from "@builazoo/shared/rules/market/trade";
import { nameOnArrival } from "../animals/names.ts";
import { admit } from "../animals/placement.ts";
import { finishDelivery } from "../deliveries/deliveries.ts";
import { eventAbout } from "../events.ts";
import type { Span } from "../moment.ts";
import type { Zoo } from "../zoo.ts";

export function unloadTruck(zoo: Zoo, { terrain, events }: Span): void {
  for (const trip of zoo.trips) {
    if (trip.dueAt > zoo.worldTick) continue;
    zoo.trips = zoo.trips.filter((other) => other !== trip);
    const animal = admit(zoo, { ...trip.animal, name: nameOnArrival(zoo, trip.animal) }, zoo.tick + RESALE_DELAY);
    const hasPen = bestPenFor(terrain, animal, zoo.animals) !== undefined;
    events.push(eventAbout(animal, { type: "animal_delivered", offer_id: trip.offerId, has_pen: hasPen }));
    if (animal.name !== trip.animal.name) events.push(eventAbout(animal, { type: "animal_renamed" }));
  }
  for (const delivery of zoo.deliveries) {
    if (delivery.dueAt <= zoo.worldTick) events.push(...finishDelivery(zoo, delivery));
  }
}
