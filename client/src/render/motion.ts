const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

// Asked for every animal in every frame, and reading `matches` is not free.
let isReduced = REDUCED_MOTION.matches;
REDUCED_MOTION.addEventListener("change", ({ matches }) => {
  isReduced = matches;
});

export function prefersStillness(): boolean {
  return isReduced;
}

/** From 0 up to 1 and back, as a thrown thing flies. */
export function arc(progress: number): number {
  return 4 * progress * (1 - progress);
}
