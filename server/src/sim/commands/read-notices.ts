import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** It names the newest one that the player saw, so that one that came meanwhile stays unread. */
export function readNotices(_zoo: Zoo, { up_to }: CommandOf<"read_notices">): Outcome {
  return { ...accept(), read: { upTo: up_to } };
}
