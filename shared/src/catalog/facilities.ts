/** Everything that has a level, from level 1 up. `price` is that of reaching the level. */
export const FACILITIES = {
  plot: [
    { price: 0, width: 28, height: 22, animals: 60 },
    { price: 200, width: 37, height: 22, animals: 80 },
    { price: 500, width: 37, height: 29, animals: 100 },
    { price: 1200, width: 46, height: 29, animals: 120 },
    { price: 2500, width: 46, height: 36, animals: 140 },
  ],
  truck: [
    { price: 0, slots: 3, speed: 1 },
    { price: 60, slots: 4, speed: 1.5 },
    { price: 250, slots: 5, speed: 2 },
    { price: 800, slots: 6, speed: 3 },
  ],
  /** `recovery` is health an hour, for the animals that wait there. */
  reception: [
    { price: 0, entry: 1, recovery: 1 },
    { price: 140, entry: 2, recovery: 3 },
    { price: 700, entry: 3, recovery: 6 },
    { price: 2500, entry: 4, recovery: 10 },
  ],
  /** How many times as fast an egg hatches, and a baby grows up. */
  nursery: [
    { price: 0, places: 3, hatching: 1, growth: 2 },
    { price: 80, places: 5, hatching: 2, growth: 3 },
    { price: 300, places: 7, hatching: 3, growth: 4 },
    { price: 900, places: 9, hatching: 4, growth: 6 },
  ],
  lab: [
    { price: 0, stock: 3, hoursPerEgg: 6 },
    { price: 90, stock: 4, hoursPerEgg: 4 },
    { price: 350, stock: 6, hoursPerEgg: 2 },
    { price: 1000, stock: 9, hoursPerEgg: 1 },
  ],
  research: [
    { price: 0, speed: 1 },
    { price: 70, speed: 2 },
    { price: 260, speed: 3 },
    { price: 700, speed: 5 },
  ],
  /** `percent` of the visitors who pass buy a `souvenir`. */
  shop: [
    { price: 0, souvenir: 2, percent: 15 },
    { price: 90, souvenir: 3, percent: 25 },
    { price: 400, souvenir: 4, percent: 35 },
    { price: 1400, souvenir: 6, percent: 45 },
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
