import { ENDINGS } from "@builazoo/shared/rules/market/proposals";
import { z } from "zod";
import { dropDeposit, recoverDeposit } from "../../sim/market/deposits.ts";
import { Count, DepositEnding, Fetching, letterType, tripIn } from "../letters/letter.ts";

export const PROPOSAL_RECEIVED = letterType(
  "proposal_received",
  z.object({ proposal_id: z.uuid() }),
  (_zoo, fields) => [{ type: "proposal_received", ...fields }],
);

/** If the sender asked for an animal, its truck sets off by this letter. */
export const PROPOSAL_ACCEPTED = letterType(
  "proposal_accepted",
  DepositEnding.extend({ ...Fetching.shape, animal: Fetching.shape.animal.nullable(), proceeds: Count }),
  (zoo, { deposit_id, proceeds, animal, ...trip }) => {
    dropDeposit(zoo, deposit_id);
    zoo.coins += proceeds;
    if (animal) zoo.trips.push(tripIn(deposit_id, { ...trip, animal }));
    return [{ type: "proposal_accepted", proposal_id: deposit_id, proceeds }];
  },
);

export const PROPOSAL_ENDED = letterType(
  "proposal_ended",
  DepositEnding.extend({ ending: z.enum(ENDINGS), refund: Count }),
  (zoo, { deposit_id, ending, refund }) => [
    ...recoverDeposit(zoo, deposit_id),
    { type: "proposal_ended", proposal_id: deposit_id, ending, refund },
  ],
);
