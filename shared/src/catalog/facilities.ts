import { LAB_OUTPUT, SHOP_SALES, TICKET_PRICES, UPGRADE_PRICES } from "../economy.ts";

/** Everything that has a level, from level 1 up. `price` is that of reaching the level. */
export const FACILITIES = {
  plot: [
    { price: 0, width: 28, height: 22, animals: 60 },
    { price: UPGRADE_PRICES.plot[2], width: 37, height: 22, animals: 80 },
    { price: UPGRADE_PRICES.plot[3], width: 37, height: 29, animals: 100 },
    { price: UPGRADE_PRICES.plot[4], width: 46, height: 29, animals: 120 },
    { price: UPGRADE_PRICES.plot[5], width: 46, height: 36, animals: 140 },
  ],
  truck: [
    { price: 0, slots: 3, speed: 1 },
    { price: UPGRADE_PRICES.truck[2], slots: 4, speed: 1.5 },
    { price: UPGRADE_PRICES.truck[3], slots: 5, speed: 2 },
    { price: UPGRADE_PRICES.truck[4], slots: 6, speed: 3 },
  ],
  /** `recovery` is health an hour, for the animals that wait there. */
  reception: [
    { price: 0, entry: TICKET_PRICES[1], recovery: 1 },
    { price: UPGRADE_PRICES.reception[2], entry: TICKET_PRICES[2], recovery: 3 },
    { price: UPGRADE_PRICES.reception[3], entry: TICKET_PRICES[3], recovery: 6 },
    { price: UPGRADE_PRICES.reception[4], entry: TICKET_PRICES[4], recovery: 10 },
  ],
  /** How many times as fast an egg hatches, and a baby grows up. */
  nursery: [
    { price: 0, places: 3, hatching: 1, growth: 2 },
    { price: UPGRADE_PRICES.nursery[2], places: 5, hatching: 2, growth: 3 },
    { price: UPGRADE_PRICES.nursery[3], places: 7, hatching: 3, growth: 4 },
    { price: UPGRADE_PRICES.nursery[4], places: 9, hatching: 4, growth: 6 },
  ],
  lab: [
    { price: 0, ...LAB_OUTPUT[1] },
    { price: UPGRADE_PRICES.lab[2], ...LAB_OUTPUT[2] },
    { price: UPGRADE_PRICES.lab[3], ...LAB_OUTPUT[3] },
    { price: UPGRADE_PRICES.lab[4], ...LAB_OUTPUT[4] },
  ],
  research: [
    { price: 0, speed: 1 },
    { price: UPGRADE_PRICES.research[2], speed: 2 },
    { price: UPGRADE_PRICES.research[3], speed: 3 },
    { price: UPGRADE_PRICES.research[4], speed: 5 },
  ],
  shop: [
    { price: 0, ...SHOP_SALES[1] },
    { price: UPGRADE_PRICES.shop[2], ...SHOP_SALES[2] },
    { price: UPGRADE_PRICES.shop[3], ...SHOP_SALES[3] },
    { price: UPGRADE_PRICES.shop[4], ...SHOP_SALES[4] },
  ],
} as const;

export type Facility = keyof typeof FACILITIES;
export type Levels = Record<Facility, number>;
export type Grade<Kind extends Facility> = (typeof FACILITIES)[Kind][number];

export const FACILITY_NAMES = Object.keys(FACILITIES) as Facility[];

export function firstLevels(): Levels {
  return Object.fromEntries(FACILITY_NAMES.map((facility) => [facility, 1])) as Levels;
}

/** What a facility does at a zoo's level of it. */
export function gradeOf<Kind extends Facility>(levels: Readonly<Levels>, facility: Kind): Grade<Kind> {
  const grade = FACILITIES[facility][levels[facility] - 1];
  if (!grade) throw new RangeError(`The ${facility} has no level ${levels[facility]}`);
  return grade;
}

/** Undefined at the top level. */
export function nextGradeOf<Kind extends Facility>(levels: Readonly<Levels>, facility: Kind): Grade<Kind> | undefined {
  return FACILITIES[facility][levels[facility]];
}
