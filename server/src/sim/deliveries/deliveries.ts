import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import {
  type Destination,
  deliveryTicks,
  LEAST_HEALTH,
  type Unfitness,
} from "@builazoo/shared/rules/market/deliveries";
import { eventAbout } from "../events.ts";
import { gainRenown } from "../owner/renown.ts";
import type { Delivery, Zoo } from "../zoo.ts";

// Animals that ride their own zoo's truck to a city or a reserve, and leave the game.

const UNFITNESSES: Readonly<Record<Unfitness, string>> = {
  egg: "It has not hatched yet.",
  ill: "It is ill. Heal it first.",
  weak: `Its health is under ${LEAST_HEALTH}. Heal it first.`,
};

export function refuseUnfit(unfitness: Unfitness): Refusal {
  return refuse("unfit_to_travel", UNFITNESSES[unfitness]);
}

export function isTruckFull({ trips, deliveries, levels }: Zoo): boolean {
  return trips.length + deliveries.length >= gradeOf(levels, "truck").slots;
}

/** For an animal that is off the grounds already. The command's kind of deal must settle it, with `grantDelivery`. */
export function startDelivery(zoo: Zoo, terms: Omit<Delivery, "departedAt" | "dueAt">): Delivery {
  const dueAt = zoo.worldTick + deliveryTicks(zoo.position, terms.to, gradeOf(zoo.levels, "truck").speed);
  const delivery = { ...terms, departedAt: zoo.worldTick, dueAt };
  zoo.deliveries.push(delivery);
  return delivery;
}

const ARRIVALS = {
  city: { type: "contract_filled", deed: "contracts" },
  reserve: { type: "animal_rewilded", deed: "returns" },
} as const satisfies Record<Destination["kind"], unknown>;

export function finishDelivery(zoo: Zoo, delivery: Delivery): ZooEvent[] {
  const { dealId, to, animal, coins, renown } = delivery;
  const { type, deed } = ARRIVALS[to.kind];
  zoo.deliveries = zoo.deliveries.filter((other) => other !== delivery);
  zoo.coins += coins;
  zoo.deeds[deed]++;
  return [eventAbout(animal, { type, deal_id: dealId, to, coins, renown }), ...gainRenown(zoo, renown)];
}
