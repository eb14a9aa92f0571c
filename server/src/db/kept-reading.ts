import { logFailure } from "../host/log.ts";
import { steadyNow } from "../host/steady-time.ts";

/** So reading it takes a fiftieth of the time at most, and a small world's is all but fresh. */
const KEPT_FOR_TIMES_ITS_COST = 50;
const LONGEST_KEPT_MS = 60_000;
/** Until it is this many times too old, it is still given while the next is read. */
const GRACE = 5;

interface Reading<Value> {
  readonly value: Value;
  readonly startedAt: number;
  readonly keptMs: number;
}

/** A reading of the whole world, which all who ask share. It is never over 5 minutes old, and costs nothing while nobody asks. */
export class KeptReading<Value> {
  private last: Reading<Value> | undefined;
  private next: Promise<Value> | undefined;

  constructor(
    private readonly read: () => Promise<Value>,
    private readonly now: () => number = steadyNow,
  ) {}

  async get(): Promise<Value> {
    const { last } = this;
    const staleness = last ? (this.now() - last.startedAt) / last.keptMs : Number.POSITIVE_INFINITY;
    if (!last || staleness >= GRACE) return this.renew();
    if (staleness >= 1 && !this.next) this.renew().catch((error) => logFailure(error, "A reading was not renewed"));
    return last.value;
  }

  private renew(): Promise<Value> {
    const startedAt = this.now();
    this.next ??= this.read()
      .then((value) => {
        const keptMs = Math.min(LONGEST_KEPT_MS, KEPT_FOR_TIMES_ITS_COST * (this.now() - startedAt));
        this.last = { value, startedAt, keptMs };
        return value;
      })
      .finally(() => {
        this.next = undefined;
      });
    return this.next;
  }
}
