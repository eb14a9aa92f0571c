const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return REDUCED_MOTION.matches;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

/** From 0 up to 1 and back, as a thrown thing flies. */
export function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}
