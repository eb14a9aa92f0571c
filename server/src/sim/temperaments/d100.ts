import type { BodyPart } from "@builazoo/shared/rulebook/rows";
import { type Dice, rollBetween } from "../dice.ts";

/** Gives 1 to 100. */
export type D100 = () => number;

export interface Result {
  readonly roll: number;
  readonly passed: boolean;
  /** The degrees of success: the target's tens less the roll's. */
  readonly dr: number;
  readonly isCritical: boolean;
}

const LAST_OF = { head: 9, forelimbs: 44, body: 79 };

export function d100Of(dice: Dice): D100 {
  return () => rollBetween(dice, 1, 100);
}

export function tensOf(figure: number): number {
  return Math.floor(figure / 10);
}

/** The two dice as they lie: 100 is a pair of zeros. */
export function digitsOf(roll: number): [tens: number, units: number] {
  return [tensOf(roll) % 10, roll % 10];
}

/** The units die as a figure from 1 to 10. */
export function unitsOf(roll: number): number {
  return roll % 10 || 10;
}

export function simpleTest(d100: D100, target: number): Result {
  const roll = d100();
  const [tens, units] = digitsOf(roll);
  const passed = roll <= target;
  return { roll, passed, dr: tensOf(Math.max(0, target)) - tensOf(roll), isCritical: passed && tens === units };
}

/** Whether the first wins. A tie leaves things as they are. */
export function opposedTest(d100: D100, target: number, opposing: number): boolean {
  return simpleTest(d100, target).dr > simpleTest(d100, opposing).dr;
}

/** The new total. A bad roll undoes progress, but runs up no debt. */
export function extendedTest(d100: D100, target: number, total: number): number {
  return Math.max(0, total + simpleTest(d100, target).dr);
}

/** By the roll's digits, reversed. */
export function placeHit(roll: number): BodyPart {
  const [tens, units] = digitsOf(roll);
  const reversed = units * 10 + tens || 100;
  if (reversed <= LAST_OF.head) return "head";
  return reversed > LAST_OF.forelimbs && reversed <= LAST_OF.body ? "body" : "limbs";
}
