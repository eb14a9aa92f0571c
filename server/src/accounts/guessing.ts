import PQueue from "p-queue";
import type { Limits } from "./limits.ts";

/** What a wrong try counts for while a secret is tried unusually often. It leaves each caller 2 of its 10. */
const COST_UNDER_ATTACK = 5;

const linesByCaller = new Map<string, PQueue>();

export interface Attempt {
  /** What is tried, such as one login's password. */
  readonly secret: string;
  /** Who tries: a token, a browser's mark, or else an address. */
  readonly caller: string;
}

/** Runs `check`, which throws at a wrong secret. Only a caller's own tries can stop it, never those of another. */
export async function limitGuesses<Result>(
  limits: Limits,
  { secret, caller }: Attempt,
  check: () => Promise<Result>,
): Promise<Result> {
  await limits.attempts.count(caller);
  const cost = (await limits.attacks.isExceededByOneMore(secret)) ? COST_UNDER_ATTACK : 1;
  // Counted beforehand, or many guesses sent at once would all be checked.
  const key = `${secret} ${caller}`;
  await limits.guesses.count(key, cost);
  const result = await inTurn(caller, check);
  await limits.guesses.refund(key, cost);
  return result;
}

/** One check at a time for a caller, who could otherwise fill the queue of passwords that wait to be hashed. */
function inTurn<Result>(caller: string, check: () => Promise<Result>): Promise<Result> {
  const line =
    linesByCaller.get(caller) ?? new PQueue({ concurrency: 1 }).on("idle", () => linesByCaller.delete(caller));
  linesByCaller.set(caller, line);
  return line.add(check);
}
