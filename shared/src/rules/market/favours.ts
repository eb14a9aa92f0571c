import { z } from "zod";
import { PROBATION, VALUE } from "../../economy.ts";
import { baseValue } from "../animals/worth.ts";
import { rankOf } from "../renown.ts";
import { type Goods, goingPrice } from "./going-price.ts";

// A zoo on probation that deals with another player off the going price, to its own loss, does that player a favour.
// Favours are capped, so that no number of spare accounts adds up to much. A zoo is judged only when it acts: the maker
// of an offer or an order as it names its price, and the taker as it buys or fills.

export function isOnProbation(renown: number): boolean {
  return rankOf(renown) < PROBATION.untilRank;
}

export const Allowance = z.object({
  can_give: z.int().nullable().describe("The coins that it can still give away, or null once its probation is over"),
  can_receive: z.int().describe("The coins that it can still receive this week from zoos on probation"),
});
export type Allowance = z.infer<typeof Allowance>;

export type Side = "buyer" | "seller";

export interface Favour {
  readonly from: Side;
  readonly coins: number;
}

/** A seller gives by the animal's price in full health, or making it ill first would be a way round. */
export function priceInFullHealth({ animal: { rarity, stage }, demand }: Goods): number {
  const factor = stage === "egg" ? 1 : VALUE.fullHealthFactor * VALUE.ageFactors[stage];
  return goingPrice({ rarity, value: Math.round(baseValue(rarity) * factor) }, demand);
}

/** The least that a seller on probation can ask. A one-star animal counts from its value, however scarce it is. */
export function lowestAsk(goods: Goods, canGive: number): number {
  const going = priceInFullHealth(goods);
  return (goods.animal.rarity === 1 ? Math.min(going, goods.animal.value) : going) - canGive;
}

/** A deal between two players, as the one that would take it sees it. */
export interface Bargain extends Goods {
  readonly price: number;
  /** The taker's. */
  readonly side: Side;
  /** The favour that the maker was allowed when it named the price. It is 0 unless the maker was on probation. */
  readonly pledged: number;
}

export function favourIn(bargain: Bargain, isTakerOnProbation: boolean): Favour | undefined {
  const undercharged = priceInFullHealth(bargain) - bargain.price;
  const from = undercharged > 0 ? "seller" : "buyer";
  const loss = undercharged > 0 ? undercharged : bargain.price - goingPrice(bargain.animal, bargain.demand);
  if (from === bargain.side && !isTakerOnProbation) return undefined;
  const coins = from === bargain.side ? loss : Math.min(loss, bargain.pledged);
  return coins > 0 ? { from, coins } : undefined;
}

export const Limit = z.object({
  cap: z
    .enum(["giving", "receiving"])
    .describe("Whether you would give too much while on probation, or receive too much this week"),
  favour: z.int().describe("The coins that the deal would give away"),
  room: z.int().describe("The most that it may"),
});
export type Limit = z.infer<typeof Limit>;

/** What bars the taker from this deal, if anything. The figure shown beforehand is the one that the server judges by. */
export function limitOn(bargain: Bargain, taker: Allowance, makerCanReceive: number): Limit | undefined {
  const favour = favourIn(bargain, taker.can_give !== null);
  if (!favour) return undefined;
  const cap = favour.from === bargain.side ? "giving" : "receiving";
  const room =
    cap === "giving" ? Math.min(roomToGive(bargain, taker.can_give ?? 0), makerCanReceive) : taker.can_receive;
  return favour.coins > room ? { cap, favour: favour.coins, room } : undefined;
}

function roomToGive(bargain: Bargain, canGive: number): number {
  return bargain.side === "buyer" ? canGive : priceInFullHealth(bargain) - lowestAsk(bargain, canGive);
}

/** One side of a proposal. */
export interface Bundle {
  readonly coins: number;
  readonly goods?: Goods | undefined;
}

function worthReceived({ coins, goods }: Bundle): number {
  return coins + (goods ? goingPrice(goods.animal, goods.demand) : 0);
}

/** What a zoo gives away by an exchange. Nothing, if it gets as much as it gives. */
export function giftIn(given: Bundle, received: Bundle): number {
  return Math.max(0, given.coins + (given.goods ? priceInFullHealth(given.goods) : 0) - worthReceived(received));
}

/** What bars a zoo on probation from an exchange with a player, if anything. A one-star animal counts as in `lowestAsk`. */
export function limitOnGift(given: Bundle, received: Bundle, canGive: number, canReceive: number): Limit | undefined {
  const leeway = given.goods ? priceInFullHealth(given.goods) - lowestAsk(given.goods, 0) : 0;
  const [favour, room] = [giftIn(given, received), Math.min(canGive + leeway, canReceive)];
  return favour > room ? { cap: "giving", favour, room } : undefined;
}
