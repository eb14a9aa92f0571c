import { ZooState } from "@builazoo/shared/protocol/synced";
import type { ToJSON } from "@colyseus/schema";

const COPY_EVERY_MS = 700;

/**
 * A link copies its whole state after each patch, which at this pace would cost more than all else that the players do.
 * This schema decodes every patch as usual, and gives its last copy again unless that is old, or a new one is needed.
 */
export function seldomCopied(needsEveryCopy: () => boolean): new () => ZooState {
  let last: { readonly copy: ToJSON<ZooState>; readonly at: number } | undefined;
  return class extends ZooState {
    override toJSON(this: ZooState): ToJSON<ZooState> {
      const at = performance.now();
      if (!last || at > last.at + COPY_EVERY_MS || needsEveryCopy()) {
        last = { copy: ZooState.prototype.toJSON.call(this), at };
      }
      return last.copy;
    }
  };
}
