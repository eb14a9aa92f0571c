/** The item that a roll in [0, 1) lands on. */
export function pick<Item>(items: readonly Item[], roll: number): Item {
  const item = items[Math.floor(roll * items.length)];
  if (item === undefined) throw new RangeError(`A roll of ${roll} picks none of ${items.length} items`);
  return item;
}

/** The whole number from −`reach` to +`reach` that a roll in [0, 1) lands on. */
export function jitter(reach: number, roll: number): number {
  return Math.floor(roll * (2 * reach + 1)) - reach;
}
