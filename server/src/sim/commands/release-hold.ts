import { accept, type Outcome } from "./outcome.ts";

export function releaseHold(): Outcome {
  return { ...accept(), request: { kind: "offer", type: "release" }, leavesZooAsItIs: true };
}
