import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { type Bundle, giftIn, limitOnGift } from "@builazoo/shared/rules/market/favours";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import type { Sql } from "../../db/database.ts";
import type { Trader } from "../deals/kind.ts";
import { readAllowances } from "./allowances.ts";
import { givesFavours } from "./making.ts";
import { explain, type Judged } from "./taking.ts";

interface Side {
  readonly coins: number;
  readonly animal?: Animal | undefined;
}

/** As one of its two zoos sees it. */
export interface Exchange {
  readonly given: Side;
  readonly received: Side;
}

export function bundlesOf({ given, received }: Exchange, prices: GoingPrices): [given: Bundle, received: Bundle] {
  const bundleOf = ({ coins, animal }: Side): Bundle => ({ coins, goods: animal && prices.goodsOf(animal) });
  return [bundleOf(given), bundleOf(received)];
}

/** What the acting zoo gives away to the other by a proposal or a stud's fee, if it is on probation. */
export async function judgeGift(
  db: Sql,
  giver: Trader,
  other: { readonly zooId: string; readonly isBot: boolean },
  exchange: Exchange,
): Promise<Judged> {
  if (other.isBot || !givesFavours(giver)) return { ok: true };
  const bundles = bundlesOf(exchange, await giver.readPrices());
  const coins = giftIn(...bundles);
  if (coins === 0) return { ok: true };

  const allowanceOf = await readAllowances(db, [giver.zooId, other.zooId], giver.tick);
  const canGive = allowanceOf(giver.zooId).can_give ?? Number.POSITIVE_INFINITY;
  const limit = limitOnGift(...bundles, canGive, allowanceOf(other.zooId).can_receive);
  if (limit) return refuse("favour_too_large", explain(limit));
  return { ok: true, favour: { fromZooId: giver.zooId, toZooId: other.zooId, coins } };
}
