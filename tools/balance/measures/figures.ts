import { FACILITIES } from "@builazoo/shared/catalog/facilities";
import type { Reason } from "@builazoo/shared/catalog/reasons";
import { median } from "@builazoo/shared/rules/market/prices";
import { NEVER } from "../arena.ts";
import { type Career, totalOf } from "./books.ts";
import type { Survey } from "./survey.ts";

// The figures that targets and charts take from the findings.

/** The two parts of net income. Eggs, pens, research and upgrades are what it is spent on. */
const INCOME = {
  trade: ["contracts", "breeder_shares", "sale", "purchase", "deposit", "refund"],
  zoo: ["visitors", "donations", "shop", "rewards", "food", "care", "wages"],
} as const satisfies Record<string, readonly Reason[]>;

/** By how many of a variant are alive. */
export const SCARCE_UNDER = 5;
export const COMMON_FROM = 15;

const ALL_UPGRADES = Object.values(FACILITIES).reduce((sum, grades) => sum + grades.length - 1, 0);
const LAST_DAYS = 7;

export function netIncome({ flows }: Career): number {
  return totalOf(flows, [...INCOME.trade, ...INCOME.zoo]);
}

export function tradePercent(career: Career): number {
  return (100 * totalOf(career.flows, INCOME.trade)) / netIncome(career);
}

export function daysPlayed({ sittings }: Career): number {
  return Math.ceil(sittings.at(-1)?.day ?? 0);
}

export function renownOf({ sittings }: Career): number {
  return sittings.at(-1)?.renown ?? 0;
}

export function lastWeeksPurchases(career: Career): Career["purchases"] {
  return career.purchases.filter(({ day }) => day >= daysPlayed(career) - LAST_DAYS);
}

export function lastWeeksPurchasesADay(career: Career): number {
  return lastWeeksPurchases(career).length / Math.min(LAST_DAYS, daysPlayed(career));
}

export function filledPercent({ contracts }: Career): number {
  const total = (count: "filled" | "ended"): number => contracts.reduce((sum, kind) => sum + kind[count], 0);
  return (100 * total("filled")) / total("ended");
}

export function dayAllBuilt({ sittings }: Career): number {
  return sittings.find(({ upgrades }) => upgrades === ALL_UPGRADES)?.day ?? NEVER;
}

export function percentOf<Item>(items: readonly Item[], isSo: (item: Item) => boolean): number {
  return (100 * items.filter(isSo).length) / items.length;
}

export function legendaryPercent({ rarities }: Survey): number {
  return (100 * (rarities.at(-1) ?? 0)) / rarities.reduce((sum, count) => sum + count, 0);
}

/** The median sale of a scarce variant, as a multiple of the median sale of a common one with as many stars. */
export function scarcityFactor(surveys: readonly Survey[]): number {
  const sales = surveys.flatMap((survey) => survey.sales);
  const commons = sales.filter(({ alive }) => alive >= COMMON_FROM);
  const usual = new Map(
    [...new Set(commons.map(({ rarity }) => rarity))].map((stars) => [
      stars,
      median(commons.filter(({ rarity }) => rarity === stars).map(({ price }) => price)),
    ]),
  );
  return median(
    sales.flatMap(({ price, rarity, alive }) => {
      const common = usual.get(rarity);
      return alive < SCARCE_UNDER && common ? [price / common] : [];
    }),
  );
}
