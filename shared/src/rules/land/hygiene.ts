/** A tile's dirt runs from 0 to 100, and its hygiene is what is left of 100. */
export const SOILING = { everyTicks: 30, dirt: 3 };

/** Under both at once, an animal falls ill. */
const ILLNESS = { health: 20, hygiene: 30 };

/** The most dirt that each look stands for. The last, "filthy", is where an animal can fall ill. */
const LOOKS = [14, 39, 100 - ILLNESS.hygiene, 100] as const;
/** While the owner is away dirt stops here, a little soiled, so that nobody comes back to a filthy zoo. */
export const MOST_DIRT_WHILE_AWAY = LOOKS[1];
export const FILTHY = LOOKS.length - 1;

export function fallsIll(health: number, dirt: number): boolean {
  return health < ILLNESS.health && 100 - dirt < ILLNESS.hygiene;
}

/** From 0, clean, to `FILTHY`. */
export function dirtLevel(dirt: number): number {
  return LOOKS.findIndex((most) => dirt <= most);
}
