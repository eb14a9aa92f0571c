import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { favourIn, isOnProbation, type Limit, limitOn, type Side } from "@builazoo/shared/rules/market/favours";
import type { Sql } from "../../db/database.ts";
import type { Favour } from "../deals/deal.ts";
import type { Trader } from "../deals/kind.ts";
import { readAllowances } from "./allowances.ts";

/** An offer or an order, and the animal that would change hands. */
export interface Terms {
  /** The taker's. */
  readonly side: Side;
  readonly maker: { readonly zooId: string; readonly isBot: boolean };
  readonly pledged: number;
  readonly animal: Animal;
  readonly price: number;
}

export type Judged = { readonly ok: true; readonly favour?: Favour } | Refusal;

/** Most deals are no favour, which is known without a query. A bot is nobody's spare account, so its deals never are. */
export async function judgeTaking(db: Sql, taker: Trader, terms: Terms): Promise<Judged> {
  const { side, maker, pledged, animal, price } = terms;
  const isWatched = isOnProbation(taker.zoo.renown);
  if (taker.isBot || maker.isBot || (pledged === 0 && !isWatched)) return { ok: true };
  const bargain = { ...(await taker.readPrices()).goodsOf(animal), side, pledged, price };
  const favour = favourIn(bargain, isWatched);
  if (!favour) return { ok: true };

  const allowanceOf = await readAllowances(db, [taker.zooId, maker.zooId], taker.tick);
  const limit = limitOn(bargain, allowanceOf(taker.zooId), allowanceOf(maker.zooId).can_receive);
  if (limit) return refuse("favour_too_large", explain(limit));
  const [from, to] = favour.from === side ? [taker, maker] : [maker, taker];
  return { ok: true, favour: { fromZooId: from.zooId, toZooId: to.zooId, coins: favour.coins } };
}

export function explain({ cap, favour, room }: Limit): string {
  return cap === "giving"
    ? `This deal gives away ${favour} coins. While on probation, this zoo can give that one at most ${room} more.`
    : `This deal is a favour of ${favour} coins. This week, this zoo can receive at most ${room} more from zoos on probation.`;
}
