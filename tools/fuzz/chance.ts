import fc from "fast-check";

const BATCH = 200;
const UNIFORM = fc.noBias(fc.nat());

/** A seeded stream of values from fast-check's arbitraries, for choices that depend on earlier answers. */
export class Chance {
  private readonly batches = new WeakMap<fc.Arbitrary<unknown>, unknown[]>();
  private seed: number;

  constructor(seed: number) {
    this.seed = Math.imul(seed, 0x9e3779b1);
  }

  /** Quick only for an arbitrary that is kept, and drawn from again. */
  draw<Value>(arbitrary: fc.Arbitrary<Value>): Value {
    let batch = this.batches.get(arbitrary);
    if (!batch?.length) {
      batch = fc.sample(arbitrary, { seed: this.seed++, numRuns: BATCH });
      this.batches.set(arbitrary, batch);
    }
    return batch.pop() as Value;
  }

  below(bound: number): number {
    return this.draw(UNIFORM) % bound;
  }

  happens(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("There is nothing to pick from");
    return items[this.below(items.length)] as Item;
  }
}
