import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function declineProposal(_zoo: Zoo, { proposal_id, phrase }: CommandOf<"decline_proposal">): Outcome {
  return { ...accept(), request: { kind: "proposal", type: "decline", proposalId: proposal_id, phrase } };
}
