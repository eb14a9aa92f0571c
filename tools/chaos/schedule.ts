import { type Dice, roll, rollBetween } from "../../server/src/sim/dice.ts";
import { diceFor, type Plan } from "./plan.ts";

/** These take a whole part of the world away for a while. */
const DOWNS = ["kill", "pause", "power_cut", "postgres_restart", "postgres_crash", "redis_lost"] as const;
/** These leave it running, on a machine that has gone wrong. */
const UPSETS = ["disk_full", "clock_forward", "clock_back"] as const;
const CUTS = ["cut_before_commit", "cut_during_commit", "cut_after_commit"] as const;
const MISHAPS = [...CUTS, "sockets_dropped", "sockets_half_open", "commands_twice"] as const;
export const OUTAGES = [...DOWNS, ...UPSETS] as const;
export type FaultKind = (typeof OUTAGES | typeof MISHAPS)[number];
export const FAULT_KINDS: readonly FaultKind[] = [...OUTAGES, ...MISHAPS];

const ON_POSTGRES_ALONE: readonly FaultKind[] = ["postgres_restart", "postgres_crash", "redis_lost", ...CUTS];
/** Enough to fill the time for which a killed process's leases last. */
const MISHAPS_AFTER_LONE_KILL = 5;

export interface Fault {
  readonly kind: FaultKind;
  /** From the start of the fault before it, which may well not be over. */
  readonly afterMs: number;
  /** The game process, where it strikes one of two. */
  readonly victim: 0 | 1;
  /** From 0 to 1: how long it lasts, within the range of its kind. */
  readonly length: number;
  /** No other outage may overlap it, so that its recovery can be timed. */
  readonly isAlone: boolean;
}

export function faultKindsOf({ setUp }: Pick<Plan, "setUp">): FaultKind[] {
  return FAULT_KINDS.filter((kind) =>
    setUp === "embedded" ? !ON_POSTGRES_ALONE.includes(kind) : kind !== "power_cut",
  );
}

/** It follows from the plan alone. */
export function* scheduleOf(plan: Plan): Generator<Fault> {
  const dice = diceFor(plan, "faults");
  const possible = faultKindsOf(plan);
  const faultOf = (kind: FaultKind, isAlone = false): Fault => ({
    kind,
    afterMs: rollBetween(dice, 0, 2 * plan.gapMs),
    victim: roll(dice) < 0.5 ? 0 : 1,
    length: roll(dice),
    isAlone,
  });
  const inAnyOrder = (kinds: readonly FaultKind[]): Fault[] =>
    shuffled(dice, kinds).flatMap((kind) => (possible.includes(kind) ? faultOf(kind) : []));

  if (plan.isShort) {
    // The other outages fit within the pause, and leave time to take its zoos over.
    yield* [...inAnyOrder(UPSETS), ...inAnyOrder(MISHAPS), ...inAnyOrder(["pause", "kill"])];
    yield* inAnyOrder(["power_cut", "postgres_restart", "postgres_crash", "redis_lost"]);
    return;
  }
  for (let round = 0; ; round++) {
    const mishaps = inAnyOrder([...MISHAPS, ...MISHAPS, ...MISHAPS]);
    yield faultOf("kill", true);
    yield* mishaps.splice(0, MISHAPS_AFTER_LONE_KILL);
    const outages = inAnyOrder(OUTAGES.filter((kind) => kind !== "kill" || round % 2 === 1));
    yield* shuffled(dice, [...mishaps, ...outages]);
  }
}

function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: roll(dice) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
