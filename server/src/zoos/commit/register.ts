import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Sql } from "../../db/database.ts";
import { recordContracts } from "../../market/contracts/offering.ts";
import { NAMES_WITHDRAWN } from "../../market/letters/general.ts";
import { fieldsIn, type Letter } from "../../market/letters/inbox.ts";
import {
  type Actor,
  type Birth,
  recordDelivery,
  recordEnd,
  recordReturn,
  registerAnimals,
} from "../../market/ownership.ts";
import { withdrawFromRows } from "../lifecycle/given-names.ts";

/** Something to write in the register of animals, in the other rows that hold their names, or in the record of contracts. */
export type Entry = (tx: Sql) => Promise<void>;

/** Births come first, since the other events may be about them. */
export function entriesFor(actor: Actor, events: readonly ZooEvent[], letters: readonly Letter[] = []): Entry[] {
  const births = events.flatMap(birthIn);
  const others = events.flatMap((event) => entryFor(actor, event) ?? []);
  for (const { names } of fieldsIn(letters, NAMES_WITHDRAWN)) others.push((tx) => withdrawFromRows(tx, actor, names));
  const offered = events.flatMap((event) => (event.type === "contract_offered" ? event.contract : []));
  if (offered.length > 0) others.push((tx) => recordContracts(tx, actor.zooId, offered));
  return births.length > 0 ? [(tx) => registerAnimals(tx, actor.zooId, births), ...others] : others;
}

function birthIn(event: ZooEvent): Birth[] {
  if (event.type !== "animal_obtained" && event.type !== "animal_born") return [];
  const { animal_id: id, name, species: type, rarity, color_id: colorId, tick: bornTick } = event;
  return [{ id, name, type, rarity, colorId, bornTick, parentAId: event.parent_a_id, parentBId: event.parent_b_id }];
}

function entryFor(actor: Actor, event: ZooEvent): Entry | undefined {
  switch (event.type) {
    case "animal_delivered":
      return (tx) => recordDelivery(tx, actor, event.animal_id, event.offer_id, "zoo");
    case "contract_filled":
    case "animal_rewilded":
      return (tx) => recordDelivery(tx, actor, event.animal_id, event.deal_id, event.to.kind);
    case "offer_expired":
    case "animal_returned":
      return (tx) => recordReturn(tx, actor, event.animal_id);
    case "animal_released":
      return (tx) => recordEnd(tx, actor, event.animal_id);
    case "animal_died":
      return (tx) => recordEnd(tx, { ...actor, tick: event.tick }, event.animal_id, event.cause);
    default:
      return undefined;
  }
}
