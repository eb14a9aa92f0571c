import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import type { Sql } from "../../db/database.ts";
import { openEscrow } from "../deals/escrow.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import type { Actor } from "../ownership.ts";
import { judgeBid } from "../probation/making.ts";
import { cancelOrdersOf } from "./closing.ts";
import { wanted } from "./table.ts";

export function wantedOf({
  id,
  species,
  colorId,
  leastRarity,
  kinIds,
  price,
  expiresTick,
}: typeof wanted.$inferSelect): Wanted {
  return { id, species, color_id: colorId, least_rarity: leastRarity, kin_ids: kinIds, price, expires_at: expiresTick };
}

export async function openOrder(
  tx: Sql,
  buyer: Trader,
  { wanted: order }: RequestOf<"wanted", "want">,
): Promise<Granted | Refusal> {
  const pledge = await judgeBid(tx, buyer, order);
  if (!pledge.ok) return pledge;
  const { id, species, price } = order;
  const deposit = await openEscrow(tx, buyer, { id, kind: "wanted", coins: price });
  await tx.insert(wanted).values({
    id,
    buyerZooId: buyer.zooId,
    price,
    favour: pledge.favour,
    speed: gradeOf(buyer.zoo.levels, "truck").speed,
    status: "open",
    postedTick: buyer.tick,
    expiresTick: order.expires_at,
    species,
    colorId: order.color_id,
    leastRarity: order.least_rarity,
    kinIds: order.kin_ids,
  });
  return { ok: true, transfers: [deposit] };
}

export async function withdrawOrder(
  tx: Sql,
  buyer: Actor,
  { wantedId }: RequestOf<"wanted", "unwant">,
): Promise<Granted | Refusal> {
  const transfers = await cancelOrdersOf(tx, buyer, wantedId);
  return transfers.length > 0 ? { ok: true, transfers } : refuse("wanted_gone");
}
