import { STUD_SHARE } from "../../economy.ts";

/** The fee that forms suggest, that bots ask, and over which a zoo on probation gives coins away. */
export function usualStudFee(goingPrice: number): number {
  return Math.ceil(goingPrice * STUD_SHARE);
}
