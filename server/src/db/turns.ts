import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { steadyNow } from "../host/steady-time.ts";

/** Over time, one reader has at most this share of one connection. */
const SHARE = 1 / 5;
/** The work that a rested reader may have done with no pause, which is more than a person's searches ask for. */
const BURST_MS = 100;
/** A read that takes longer was waiting for something, as in an outage, and its reader should not pay for that. */
const LONGEST_CHARGED_MS = 500;
export const MOST_WAITING_TURNS = 40;

interface Reader {
  readonly queue: PQueue;
  /** By when its share will have paid for all that it has had. */
  paidUpAt: number;
}

/** Shares a few connections among readers. Each reader's reads run one at a time, and one that asks for much is paced. */
export class Turns {
  private readonly running: PQueue;
  private readonly readers = new Map<string, Reader>();

  constructor(atOnce: number) {
    this.running = new PQueue({ concurrency: atOnce });
  }

  /** Whether so many of its reads are waiting that it should be refused another. */
  isBehind(name: string): boolean {
    return (this.readers.get(name)?.queue.size ?? 0) >= MOST_WAITING_TURNS;
  }

  /** The work must not itself wait for a turn. */
  take<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const reader = this.readers.get(name) ?? this.welcome(name);
    return reader.queue.add(async () => {
      const pauseMs = reader.paidUpAt - BURST_MS / SHARE - steadyNow();
      if (pauseMs > 0) await sleep(pauseMs);
      return this.running.add(() => charged(reader, work));
    });
  }

  private welcome(name: string): Reader {
    const now = steadyNow();
    for (const [other, { queue, paidUpAt }] of this.readers)
      if (queue.pending === 0 && paidUpAt <= now) this.readers.delete(other);
    const reader = { queue: new PQueue({ concurrency: 1 }), paidUpAt: now };
    this.readers.set(name, reader);
    return reader;
  }
}

async function charged<Result>(reader: Reader, work: () => Promise<Result>): Promise<Result> {
  const startedAt = steadyNow();
  try {
    return await work();
  } finally {
    reader.paidUpAt =
      Math.max(reader.paidUpAt, startedAt) + Math.min(steadyNow() - startedAt, LONGEST_CHARGED_MS) / SHARE;
  }
}
