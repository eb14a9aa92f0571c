import { z } from "zod";
import { ZooEvent } from "./events.ts";

type EventType = ZooEvent["type"];

/** The parts of a zoo's history that can be asked for alone. */
export const TOPICS = {
  sales: ["offer_sold", "auction_sold", "stud_hired"],
  deliveries: ["contract_filled", "animal_rewilded", "breeder_paid"],
  purchases: ["offer_bought", "wanted_filled", "auction_won", "animal_obtained"],
  proposals: ["proposal_received", "proposal_accepted", "proposal_ended"],
  births: ["animal_born", "animal_hatched"],
  deaths: ["animal_died"],
} as const satisfies Record<string, readonly EventType[]>;
export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

/** Alerts are left out: they come again for as long as their reason lasts. */
const KEPT: ReadonlySet<EventType> = new Set<EventType>([
  ...Object.values(TOPICS).flat(),
  "animal_sheltered",
  "animal_delivered",
  "animal_released",
  "animal_name_withdrawn",
  "offer_reserved",
  "surplus_listed",
  "offer_expired",
  "wanted_expired",
  "auction_unsold",
  "outbid",
  "bid_cancelled",
  "variant_listed",
  "guest_book_signed",
  "contract_offered",
  "rank_reached",
  "farewell_due",
  "research_done",
  "coins_granted",
  "zoo_renamed",
]);

export function makesNotice({ type }: ZooEvent): boolean {
  return KEPT.has(type);
}

const Envelope = z.object({
  id: z.int().positive(),
  is_read: z.boolean(),
  tick: z.int().describe("The world tick at which it happened"),
  trade: z
    .object({ zoo_id: z.uuid(), zoo_name: z.string().nullable(), price: z.int() })
    .nullable()
    .describe("The other zoo and the price, where it is about one. A zoo that has left the map has no name"),
});

/** An event that is kept for its zoo's owner. */
export const Notice = z.intersection(ZooEvent, Envelope);
export type Notice = z.infer<typeof Notice>;

export const NoticePage = z.object({ notices: z.array(Notice), next: z.string().nullable() });
export type NoticePage = z.infer<typeof NoticePage>;

/** Notices to mark as read: these, or all up to one. */
export type NoticeSelection = { readonly ids: readonly number[] } | { readonly upTo: number };
