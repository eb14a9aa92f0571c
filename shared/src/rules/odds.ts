/** Chances that add up to 1. The player is shown the very list that the dice are then rolled against. */
export type Odds<Outcome> = readonly { readonly outcome: Outcome; readonly chance: number }[];

/** From weights on any scale. Equal outcomes are added together, and impossible ones left out. */
export function oddsOf<Outcome>(weights: readonly (readonly [outcome: Outcome, weight: number])[]): Odds<Outcome> {
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  const chances = new Map<Outcome, number>();
  for (const [outcome, weight] of weights) {
    if (weight > 0) chances.set(outcome, (chances.get(outcome) ?? 0) + weight / total);
  }
  return [...chances].map(([outcome, chance]) => ({ outcome, chance }));
}

export function chanceOf<Outcome>(odds: Odds<Outcome>, isWanted: (outcome: Outcome) => boolean): number {
  return odds.reduce((sum, { outcome, chance }) => (isWanted(outcome) ? sum + chance : sum), 0);
}
