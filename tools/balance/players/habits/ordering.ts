import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { MAX_WANTED, type Wanted } from "@builazoo/shared/rules/market/wanted";
import { rankOf } from "@builazoo/shared/rules/renown";
import { ownedBy } from "../../../../server/src/sim/zoo.ts";
import { DAY } from "../../arena.ts";
import { bestMatch, couldServe, hasColor } from "../matches.ts";
import type { Aim } from "../player.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { aimsOf, worthOf } from "../stock.ts";
import { STUD_BUDGET } from "./breeding.ts";
import { contractsToBuyFor } from "./contracts.ts";

/** Times the going price: at first, and for a contract that has waited a day. */
const BIDS = { first: 1.15, later: 1.8 };
/** With a pair this promising it needs no other parent. */
const GOOD_PAIR = 0.25;

interface Need extends Aim {
  readonly not_kin_to?: string;
  readonly price: number;
}

/** Keeps its few orders on what it needs most: a parent for the breeding contract, then by what contracts pay. */
export const order: Habit = async (sitting) => {
  const { coins, wanted: standing } = sitting.zoo;
  // A parent may take days to come, so it ties up coins for one only when it has plenty.
  const parents = aimsOf(sitting)
    .flatMap((aim) => parentFor(aim, sitting) ?? [])
    .filter((need) => 2 * need.price <= coins || standing.some((wanted) => serves(wanted, need)));
  const forContracts = contractsToBuyFor(sitting).flatMap((contract) => {
    const hasWaited = sitting.zoo.worldTick >= contract.offered_at + DAY;
    return priced(contract, hasWaited ? BIDS.later : BIDS.first, worthOf(contract, sitting), sitting) ?? [];
  });
  const needs = [
    ...parents.slice(0, 1),
    ...forContracts.slice(0, 1),
    ...parents.slice(1),
    ...forContracts.slice(1),
  ].slice(0, MAX_WANTED);

  for (const wanted of standing) {
    if (!needs.some((need) => serves(wanted, need)))
      await sitting.send({ type: "cancel_wanted", wanted_id: wanted.id });
  }
  for (const need of needs) {
    if (need.price > sitting.zoo.coins || sitting.zoo.wanted.some((wanted) => serves(wanted, need))) continue;
    await sitting.send({ type: "post_wanted", ...need, color_id: need.color_id ?? undefined });
  }
};

/** The colour first. Then a mate, no kin to its best of that colour, with the stars that it lacks. */
function parentFor(aim: Aim, sitting: Sitting): Need | undefined {
  const herd = ownedBy(sitting.zoo).filter((animal) => couldServe(aim, animal));
  const [carrier] = herd.filter((animal) => hasColor(aim, animal)).sort((a, b) => b.rarity - a.rarity);
  if (!carrier) return priced({ ...aim, least_rarity: 1 }, BIDS.later, STUD_BUDGET, sitting);
  if ((bestMatch(aim, herd)?.promise ?? 0) >= GOOD_PAIR) return undefined;
  const least_rarity = Math.min(aim.least_rarity, Math.max(3, carrier.rarity + 1)) as Rarity;
  const need = priced({ ...aim, color_id: null, least_rarity }, BIDS.later, STUD_BUDGET, sitting);
  return need && { ...need, not_kin_to: carrier.id };
}

/** Undefined when the going price is more than it would pay. On probation it bids no more than that price. */
function priced(
  { species, color_id, least_rarity }: Aim,
  factor: number,
  most: number,
  { prices, zoo }: Sitting,
): Need | undefined {
  const going = prices.ofVariant(species, color_id, least_rarity);
  const price = rankOf(zoo.renown) === 1 ? going : Math.floor(Math.min(most, going * factor));
  return going <= most ? { species, color_id, least_rarity, price } : undefined;
}

/** An order stands until the need is gone, or calls for a much higher bid. */
function serves(wanted: Wanted, need: Need): boolean {
  const isSame =
    wanted.species === need.species && wanted.color_id === need.color_id && wanted.least_rarity === need.least_rarity;
  return isSame && wanted.price * 1.4 >= need.price;
}
