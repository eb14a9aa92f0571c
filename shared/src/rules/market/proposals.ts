import { OFFER_TICKS } from "./trade.ts";

export const PROPOSAL_TICKS = OFFER_TICKS;

/** So that nobody can bury another zoo's news. */
export const PROPOSAL_LIMITS = { sent: 5, sentToOne: 2, sentToOneADay: 12, received: 20 };

/** How a proposal can end without a deal. */
export const ENDINGS = ["declined", "countered", "withdrawn", "expired", "animal_gone", "zoo_gone"] as const;
export type Ending = (typeof ENDINGS)[number];
