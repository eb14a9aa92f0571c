import { plainCopy } from "../../sim/plain.ts";
import { Zoo } from "../../sim/zoo.ts";
import { mergeOverlay } from "./overlay.ts";
import { FORMAT_STEPS } from "./steps.ts";

export interface StoredZoo {
  readonly snapshotVersion: number;
  readonly snapshot: unknown;
  readonly overlay?: readonly unknown[];
}

export function toSnapshot(zoo: Zoo): StoredZoo {
  return { snapshotVersion: FORMAT_STEPS.length + 1, snapshot: zoo };
}

export function fromSnapshot({ snapshotVersion, snapshot, overlay = [] }: StoredZoo, steps = FORMAT_STEPS): Zoo {
  if (snapshotVersion > steps.length + 1) {
    throw new Error(`The zoo is stored in format ${snapshotVersion}, which only a newer Builazoo can read`);
  }
  const merged = mergeOverlay(snapshot, overlay);
  return plainCopy(Zoo.parse(steps.slice(snapshotVersion - 1).reduce((older, step) => step(older), merged)));
}
