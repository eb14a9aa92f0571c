import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { isOnProbation, lowestAsk, priceInFullHealth } from "@builazoo/shared/rules/market/favours";
import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import type { Sql } from "../../db/database.ts";
import type { Trader } from "../deals/kind.ts";
import { readAllowances } from "./allowances.ts";

// A zoo on probation is judged as it names a price, so that whoever takes the offer or the order is not refused for it.

export type Pledge = { readonly ok: true; readonly favour: number } | Refusal;

const NO_PLEDGE: Pledge = { ok: true, favour: 0 };

export function givesFavours({ isBot, zoo }: Trader): boolean {
  return !isBot && isOnProbation(zoo.renown);
}

export async function judgeAsk(
  tx: Sql,
  seller: Trader,
  { id, animal, price }: { readonly id: string; readonly animal: Animal; readonly price: number },
): Promise<Pledge> {
  if (!givesFavours(seller)) return NO_PLEDGE;
  const goods = (await seller.readPrices()).goodsOf(animal);
  const favour = priceInFullHealth(goods) - price;
  if (favour <= 0) return NO_PLEDGE;
  const lowest = lowestAsk(goods, await readCanGive(tx, seller, id));
  if (price >= lowest) return { ok: true, favour };
  return refuse("favour_too_large", `While on probation, this zoo must ask at least ${lowest} coins for this animal.`);
}

export async function judgeBid(tx: Sql, buyer: Trader, order: Wanted): Promise<Pledge> {
  if (!givesFavours(buyer)) return NO_PLEDGE;
  const going = (await buyer.readPrices()).ofVariant(order.species, order.color_id, order.least_rarity);
  if (order.price <= going) return NO_PLEDGE;
  const highest = going + (await readCanGive(tx, buyer));
  if (order.price <= highest) return { ok: true, favour: order.price - going };
  return refuse(
    "favour_too_large",
    `While on probation, this zoo can bid at most ${highest} coins for such an animal.`,
  );
}

async function readCanGive(tx: Sql, { zooId, tick }: Trader, repricedId?: string): Promise<number> {
  const allowanceOf = await readAllowances(tx, [zooId], tick, repricedId);
  return allowanceOf(zooId).can_give ?? Number.POSITIVE_INFINITY;
}
