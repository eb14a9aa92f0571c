import type { DealKind } from "../deals/kind.ts";
import { hireStud, STUD_HIRED } from "./hiring.ts";
import { offerStud, withdrawStud } from "./offering.ts";

/** A fee for a birth in another zoo. The stud stays at home, so nothing is in escrow. */
export const STUDS: DealKind<"stud"> = {
  request: {
    offer: { writes: true, handle: offerStud },
    withdraw: { writes: true, handle: withdrawStud },
    hire: { writes: true, handle: hireStud },
  },
  letters: [STUD_HIRED],
};
