export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `from` at 0, and `to` at 1. */
export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}
