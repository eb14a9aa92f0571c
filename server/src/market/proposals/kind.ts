import type { DealKind } from "../deals/kind.ts";
import { acceptProposal } from "./accepting.ts";
import {
  cancelProposalsOf,
  closeBrokenProposals,
  declineProposal,
  expireProposals,
  expireProposalsOf,
  withdrawProposal,
} from "./closing.ts";
import { PROPOSAL_ACCEPTED, PROPOSAL_ENDED, PROPOSAL_RECEIVED } from "./letters.ts";
import { allowTrade, openProposal } from "./sending.ts";
import { proposals } from "./table.ts";

/** An animal, coins or both in escrow, for one zoo: a gift, a swap, or a bid for what is not on sale. */
export const PROPOSALS: DealKind<"proposal"> = {
  table: proposals,
  request: {
    propose: { writes: true, handle: openProposal },
    accept: { writes: true, handle: acceptProposal },
    decline: { writes: true, handle: declineProposal },
    withdraw: { writes: true, handle: withdrawProposal },
    allow: { writes: true, handle: allowTrade },
  },
  letters: [PROPOSAL_RECEIVED, PROPOSAL_ACCEPTED, PROPOSAL_ENDED],
  expire: expireProposals,
  closeBroken: closeBrokenProposals,
  expireEarly: expireProposalsOf,
  onDeparture: cancelProposalsOf,
};
