/** A tick is one game minute, and one real second at normal pace. */
export const TICKS_PER_HOUR = 60;
export const TICKS_PER_DAY = 24 * TICKS_PER_HOUR;
/** At normal pace. What follows a player's calendar is counted in these, so that `TIME_SCALE` moves it with the rest. */
export const TICKS_PER_REAL_DAY = 60 * TICKS_PER_DAY;
export const TICKS_PER_REAL_WEEK = 7 * TICKS_PER_REAL_DAY;
/** A zoo lives on this long without its owner. Then it rests: nothing in it eats, earns or breeds. */
export const LONGEST_ABSENCE = 20 * TICKS_PER_DAY;
/** A zoo counts in the world's supply and demand until its owner has been away this long. */
export const ACTIVE_TICKS = 3 * TICKS_PER_REAL_DAY;
/** A zoo whose owner has been away this long is idle. */
export const IDLE_TICKS = 2 * TICKS_PER_REAL_WEEK;
/** A new world opens on a spring morning. */
export const FIRST_TICK = 8 * TICKS_PER_HOUR;

const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

const DAYS_PER_SEASON = 7;
const NIGHT = { from: 22, until: 6 };

export function dayOf(tick: number): number {
  return Math.floor(tick / TICKS_PER_DAY);
}

/** The real week of the world, from 0. */
export function weekOf(tick: number): number {
  return Math.floor(tick / TICKS_PER_REAL_WEEK);
}

export function startOfWeek(week: number): number {
  return week * TICKS_PER_REAL_WEEK;
}

export function endOfWeek(week: number): number {
  return startOfWeek(week + 1);
}

export function hourOf(tick: number): number {
  return Math.floor((tick % TICKS_PER_DAY) / TICKS_PER_HOUR);
}

export function seasonOf(tick: number): Season {
  return SEASONS[Math.floor(dayOf(tick) / DAYS_PER_SEASON) % SEASONS.length] ?? "spring";
}

export function isNight(tick: number): boolean {
  const hour = hourOf(tick);
  return hour >= NIGHT.from || hour < NIGHT.until;
}

/** How long an animal takes to walk one tile. */
export const TICKS_PER_STEP = 2;
