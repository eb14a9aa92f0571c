import { ZooState } from "@builazoo/shared/protocol/synced";
import type { ToJSON } from "@colyseus/schema";

const COPY_EVERY_MS = 700;
const copyOf: (this: ZooState) => ToJSON<ZooState> = ZooState.prototype.toJSON;

/**
 * A link copies its whole state after each patch, which at this pace would cost more than all else that the players do.
 * This schema decodes every patch as usual, and gives its last copy again unless that is old, or a new one is needed.
 */
export function seldomCopied(needsEveryCopy: () => boolean): new () => ZooState {
  let last: { readonly copy: ToJSON<ZooState>; readonly at: number } | undefined;
  function toJSON(this: ZooState): ToJSON<ZooState> {
    const at = performance.now();
    if (!last || at > last.at + COPY_EVERY_MS || needsEveryCopy()) last = { copy: copyOf.call(this), at };
    return last.copy;
  }
  class SeldomCopied extends ZooState {}
  // The library's generic signature cannot be overridden in a class body.
  Object.assign(SeldomCopied.prototype, { toJSON });
  return SeldomCopied;
}
