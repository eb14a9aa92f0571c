import { type RefusalCode, RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export class RateLimitError extends RefusalError {
  constructor(
    code: RefusalCode,
    readonly retryAfterSeconds: number,
  ) {
    super(refuse(code));
  }
}

class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    times: number,
    seconds: number,
    private readonly code: RefusalCode = "too_frequent",
  ) {
    this.limiter = new RateLimiterMemory({ points: times, duration: seconds });
  }

  /** Counts one use, and throws a `RateLimitError` when it is one too many. */
  async count(key: string): Promise<void> {
    try {
      await this.limiter.consume(key);
    } catch (verdict) {
      if (!(verdict instanceof RateLimiterRes)) throw verdict;
      throw new RateLimitError(this.code, Math.ceil(verdict.msBeforeNext / 1000));
    }
  }
}

export interface Limits {
  /** By address, before the token is looked up. Roomy enough for a class on one network. */
  readonly requests: RateLimit;
  readonly signups: RateLimit;
  /** By zoo: its owner's requests and room messages together. */
  readonly actions: RateLimit;
  readonly seats: RateLimit;
  /** Requests that hold a password or a recovery code, by address. */
  readonly attempts: RateLimit;
  /** The same, by the secret that they try. */
  readonly guesses: RateLimit;
  /** By zoo. */
  readonly exports: RateLimit;
}

export function createLimits(signupsPerHour: number): Limits {
  return {
    requests: new RateLimit(2500, 5),
    signups: new RateLimit(signupsPerHour, 3600, "too_many_signups"),
    actions: new RateLimit(150, 3),
    seats: new RateLimit(40, 10),
    attempts: new RateLimit(100, 300, "too_many_attempts"),
    guesses: new RateLimit(10, 300, "too_many_attempts"),
    exports: new RateLimit(3, 30),
  };
}
