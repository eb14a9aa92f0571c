import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** Only the market knows its terms. They never change, so its id is all that the recipient need name. */
export function acceptProposal(_zoo: Zoo, { proposal_id, phrase }: CommandOf<"accept_proposal">): Outcome {
  return { ...accept(), request: { kind: "proposal", type: "accept", proposalId: proposal_id, phrase } };
}
