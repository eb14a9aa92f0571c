import { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Aim } from "./aim.ts";
import type { Arena } from "./arena.ts";
import type { Chance } from "./chance.ts";
import type { Player } from "./player.ts";
import type { Verdict } from "./tally.ts";

export interface Scene {
  readonly arena: Arena;
  readonly chance: Chance;
  readonly aim: Aim;
  readonly player: Player;
}

export interface Input {
  readonly shown: unknown;
  /** False of a read, and of what the schemas refuse. */
  readonly mayChange: boolean;
  /** It throws when the answer is a fault. */
  send(): Promise<Verdict>;
}

/** A route or a room's message, or one member of the union that it takes. */
export interface Target {
  readonly name: string;
  /** How many shares of the inputs it gets. */
  readonly weight: number;
  make(scene: Scene): Input;
}

export const PERCENT_INTACT = 20;

const INVALID = ["invalid_request", "too_large", "not_found"];
const FAILURES = ["internal_error", "database_unavailable", "zoo_busy"];

export function verdictOn(refusal: unknown): Verdict {
  const { code } = Refusal.parse(refusal);
  if (FAILURES.includes(code)) throw new Error(`It was answered with ${code}`);
  if (code === "too_frequent") return "rate_limited";
  return INVALID.includes(code) ? "refused_as_invalid" : "refused_by_rule";
}
