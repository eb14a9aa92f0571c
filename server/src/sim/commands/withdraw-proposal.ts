import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { depositsOf, recoverDeposit } from "../market/deposits.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function withdrawProposal(zoo: Zoo, { proposal_id }: CommandOf<"withdraw_proposal">): Outcome {
  if (!depositsOf(zoo, "proposal").some(({ id }) => id === proposal_id)) return refuse("proposal_gone");

  const events = recoverDeposit(zoo, proposal_id);
  return { ...accept(...events), request: { kind: "proposal", type: "withdraw", proposalId: proposal_id } };
}
