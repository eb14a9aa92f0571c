import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { copyOf } from "../../sim/draft.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { patchBetween, patched } from "../format/overlay.ts";
import { toSnapshot } from "../format/snapshot.ts";
import { withoutDrift } from "./drift.ts";

/** The most drift that a crash can skip. */
const LONGEST_OVERLAY_TICKS = TICKS_PER_HOUR;
/** In characters of JSON. Whoever reads the zoo merges all of them. */
const LARGEST_OVERLAY = 32_000;

/** What opening the zoo would give. Its writer keeps this, to tell what the next command has to store. */
export interface StoredCopy {
  readonly zoo: Zoo;
  readonly checkpointTick: number;
  /** Of the overlay. */
  readonly patches: number;
  readonly size: number;
}

/** The JSON of either a checkpoint or a patch, and what is stored once that is. */
export interface Write {
  readonly checkpoint: string | null;
  readonly patch: string | null;
  readonly copy: StoredCopy;
}

export function checkpointOf(zoo: Zoo): Write {
  return {
    checkpoint: JSON.stringify(toSnapshot(zoo).snapshot),
    patch: null,
    copy: { zoo: copyOf(zoo), checkpointTick: zoo.worldTick, patches: 0, size: 0 },
  };
}

/** For a command that made `zoo` out of `before`. Undefined if it takes a checkpoint. */
export function patchOf(zoo: Zoo, before: Zoo, stored: StoredCopy): Write | undefined {
  if (zoo.worldTick - stored.checkpointTick > LONGEST_OVERLAY_TICKS || !hasSameGrounds(zoo, stored.zoo))
    return undefined;
  const patch = JSON.stringify(patchBetween(stored.zoo, withoutDrift(zoo, before, stored.zoo)) ?? {});
  const size = stored.size + patch.length;
  if (size > LARGEST_OVERLAY) return undefined;
  // From the text, so that the copy shares nothing with the zoo, which goes on changing.
  const merged = patched(stored.zoo, JSON.parse(patch)) as Zoo;
  return { checkpoint: null, patch, copy: { ...stored, zoo: merged, patches: stored.patches + 1, size } };
}

/** On another plot, an animal that is put back where it stood could be in a fence. */
function hasSameGrounds(zoo: Zoo, stored: Zoo): boolean {
  if (zoo.plot !== stored.plot || zoo.animals.length !== stored.animals.length) return false;
  return zoo.animals.every(({ id }, place) => id === stored.animals[place]?.id);
}
