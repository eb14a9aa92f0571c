import type { Notice } from "@builazoo/shared/protocol/notices";
import { z } from "zod";
import type { Rows } from "../rig/store.ts";

/** What each player is owed a notice of, by the market and the register of animals. */
const OWED = `
  with owed (zoo_id, type, id) as (
    select seller_zoo_id, 'offer_sold', offer_id from dashboard.trades
    union all select buyer_zoo_id, case kind when 'offer' then 'offer_bought' else 'wanted_filled' end, id from deals
    union all select buyer_zoo_id, 'animal_delivered', offer_id from dashboard.trades where delivered_at is not null
    union all select reserved_for, 'offer_reserved', id from offers where reserved_for is not null
    union all select seller_zoo_id, 'offer_expired', animal_id from offers where status = 'expired'
    union all select birth_zoo_id, 'animal_born', id from animals where parent_a_id is not null
    union all select zoo_id, 'animal_died', id from animals where whereabouts = 'dead'
  )
  select concat_ws(' ', zoo_id, type, owed.id) as key from owed join zoos on zoos.id = zoo_id where not is_bot`;

const CHECKED: readonly Notice["type"][] = [
  "offer_sold",
  "offer_bought",
  "wanted_filled",
  "animal_delivered",
  "offer_reserved",
  "offer_expired",
  "animal_born",
  "animal_died",
];

/** Pairs what happened with the notices that the players were given. What is left over, on either side, is a fault. */
export async function findNewsFaults(rows: Rows, told: ReadonlyMap<string, readonly Notice[]>): Promise<string[]> {
  const balance = new Map<string, number>();
  const add = (key: string, change: number): unknown => balance.set(key, (balance.get(key) ?? 0) + change);
  for (const { key } of await rows(z.object({ key: z.string() }), OWED)) add(key, 1);
  for (const [zooId, notices] of told) {
    for (const notice of notices)
      if (CHECKED.includes(notice.type)) add(`${zooId} ${notice.type} ${subjectOf(notice)}`, -1);
  }
  return [...balance].flatMap(([key, owed]) =>
    owed === 0 ? [] : `${key} was ${owed > 0 ? "not told" : "told in excess"}`,
  );
}

function subjectOf(notice: Notice): string | undefined {
  if ("offer_id" in notice) return notice.offer_id;
  return "animal_id" in notice ? notice.animal_id : undefined;
}
