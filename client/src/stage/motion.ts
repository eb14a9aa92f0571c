const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return REDUCED_MOTION.matches;
}

/** From 0 up to 1 and back, as a thrown thing flies. */
export function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}
