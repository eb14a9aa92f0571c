import { type RefusalCode, RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";

export class RateLimitError extends RefusalError {
  constructor(
    code: RefusalCode,
    readonly retryAfterSeconds: number,
    /** Whether the sender has gone on to twice the limit. */
    readonly isFlood: boolean = false,
  ) {
    super(refuse(code));
  }
}

class RateLimit {
  constructor(
    private readonly limiter: RateLimiterMemory | RateLimiterRedis,
    private readonly code: RefusalCode = "too_frequent",
  ) {}

  /** Counts one use, and throws a `RateLimitError` when it is one too many. */
  async count(key: string, cost: number = 1): Promise<void> {
    try {
      await this.limiter.consume(key, cost);
    } catch (verdict) {
      if (!(verdict instanceof RateLimiterRes)) throw verdict;
      const isFlood = verdict.consumedPoints > 2 * this.limiter.points;
      throw new RateLimitError(this.code, Math.ceil(verdict.msBeforeNext / 1000), isFlood);
    }
  }

  async refund(key: string, cost: number): Promise<void> {
    await this.limiter.reward(key, cost);
  }

  /** Counts one use, and refuses nothing. */
  async isExceededByOneMore(key: string): Promise<boolean> {
    return (await this.limiter.penalty(key)).consumedPoints > this.limiter.points;
  }
}

export interface Limits {
  /** By address, before the token is looked up. Roomy enough for a class on one network. */
  readonly requests: RateLimit;
  readonly signups: RateLimit;
  /** By zoo: its owner's requests and room messages together. */
  readonly actions: RateLimit;
  readonly seats: RateLimit;
  /** Requests that hold a password or a recovery code, by caller. */
  readonly attempts: RateLimit;
  /** Those that fail, by caller and by the secret that they try. */
  readonly guesses: RateLimit;
  /** All tries at one secret. Past it, guesses count for more. */
  readonly attacks: RateLimit;
  /** By zoo. */
  readonly exports: RateLimit;
}

/** The brisk ones spare a process, so each counts for itself. The slow ones guard the world, and are counted in Redis. */
export function createLimits(signupsPerHour: number, redis?: Redis): Limits {
  const local = (points: number, duration: number): RateLimiterMemory => new RateLimiterMemory({ points, duration });
  const shared = (name: string, points: number, duration: number): RateLimiterMemory | RateLimiterRedis => {
    const insuranceLimiter = local(points, duration);
    const options = { keyPrefix: `builazoo:${name}`, points, duration, insuranceLimiter, rejectIfRedisNotReady: true };
    return redis ? new RateLimiterRedis({ ...options, storeClient: redis }) : insuranceLimiter;
  };
  return {
    requests: new RateLimit(local(2500, 5)),
    signups: new RateLimit(shared("signups", signupsPerHour, 3600), "too_many_signups"),
    actions: new RateLimit(local(150, 3)),
    seats: new RateLimit(local(40, 10)),
    attempts: new RateLimit(shared("attempts", 100, 300), "too_many_attempts"),
    guesses: new RateLimit(shared("guesses", 10, 300), "too_many_attempts"),
    attacks: new RateLimit(shared("attacks", 30, 300)),
    exports: new RateLimit(local(3, 30)),
  };
}
