import type { Animal } from "../animals/animal.ts";
import { marketValue } from "../animals/worth.ts";

// A trade between two players at a price that is off the animal's value is a favour from one to the other.
// A zoo earns the right to favours with its visitors, so that no number of spare accounts adds up to much.

export interface Favour {
  readonly from: "buyer" | "seller";
  readonly coins: number;
}

/** A seller gives by the animal's value in full health, or making it ill first would be a way round. */
export function favourIn(price: number, animal: Animal): Favour | undefined {
  const [overpaid, undercharged] = [price - marketValue(animal), marketValue({ ...animal, health: 100 }) - price];
  if (undercharged > 0) return { from: "seller", coins: undercharged };
  return overpaid > 0 ? { from: "buyer", coins: overpaid } : undefined;
}
