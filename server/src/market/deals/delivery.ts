import { eventAbout } from "../../sim/events.ts";
import type { Delivery } from "../../sim/zoo.ts";
import type { Actor } from "../ownership.ts";
import type { Deal } from "./deal.ts";
import type { Granted } from "./kind.ts";

/** Settles a delivery that the zoo has started. What it is paid sets no going price. */
export function grantDelivery(
  { zooId, tick }: Actor,
  { dealId: id, to, animal, coins, dueAt }: Delivery,
  terms: Pick<Deal, "kind" | "transfers" | "letters">,
): Granted {
  const deal: Deal = {
    ...{ id, tick, seller: { zooId }, buyer: to.kind, price: coins, fee: 0, isPrivate: true },
    ...terms,
    handOvers: [{ animal, fromZooId: zooId, to: to.kind, destination: to, dueTick: dueAt }],
  };
  const events = [eventAbout(animal, { type: "animal_dispatched", deal_id: id, to, due_tick: dueAt })];
  return { ok: true, deal, events, answer: { due_tick: dueAt } };
}
