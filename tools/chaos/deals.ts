import type { Command } from "@builazoo/shared/protocol/commands";
import { z } from "zod";
import type { KindName } from "../../server/src/market/deals/kind.ts";
import type { Plan } from "./plan.ts";
import type { Rows } from "./rig/store.ts";

/** The command that closes each kind of deal. A new kind does not compile until it is played here. */
export const DEAL_COMMANDS = {
  offer: "buy_offer",
  wanted: "fill_wanted",
  contract: "fill_contract",
  reserve: "send_to_reserve",
  proposal: "accept_proposal",
  stud: "hire_stud",
  auction: "place_bid",
} as const satisfies Record<KindName, Command["type"]>;

/** A world that an earlier release staged has no studs, and so none of their young to deliver. */
const OF_STUDS: readonly KindName[] = ["stud", "contract", "reserve"];

export function dealKindsOf({ setUp }: Pick<Plan, "setUp">): KindName[] {
  return (Object.keys(DEAL_COMMANDS) as KindName[]).filter((kind) => setUp !== "upgrade" || !OF_STUDS.includes(kind));
}

const DEALS_OF_PLAYERS = `
  select kind, count(*)::int as deals, count(*) filter (where buyer.is_bot or seller.is_bot)::int as with_bots
  from deals left join zoos buyer on buyer.id = buyer_zoo_id left join zoos seller on seller.id = seller_zoo_id
  where not buyer.is_bot or not seller.is_bot group by kind`;

/** Those that a player had a part in. What bots deal among themselves is audited, and not counted. */
export async function countDeals(rows: Rows): Promise<{ byKind: Record<string, number>; withBots: number }> {
  const kinds = await rows(z.object({ kind: z.string(), deals: z.int(), with_bots: z.int() }), DEALS_OF_PLAYERS);
  return {
    byKind: Object.fromEntries(kinds.map(({ kind, deals }) => [kind, deals])),
    withBots: kinds.reduce((sum, { with_bots }) => sum + with_bots, 0),
  };
}
