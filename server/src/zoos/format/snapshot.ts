import { derived } from "@builazoo/shared/rules/derived";
import { z } from "zod";
import { plainCopy } from "../../sim/plain.ts";
import { Zoo } from "../../sim/zoo.ts";
import { mergeOverlay } from "./overlay.ts";
import { FORMAT_STEPS } from "./steps.ts";

export interface StoredZoo {
  readonly snapshotVersion: number;
  readonly snapshot: unknown;
  readonly overlay?: readonly unknown[];
}

/** It checks a zoo in half the time. Compiling takes a moment, which a command that opens no zoo is spared. */
const compiled = derived((schema: typeof Zoo) => z.compile(schema));

export function toSnapshot(zoo: Zoo): StoredZoo {
  return { snapshotVersion: FORMAT_STEPS.length + 1, snapshot: zoo };
}

export function fromSnapshot({ snapshotVersion, snapshot, overlay = [] }: StoredZoo, steps = FORMAT_STEPS): Zoo {
  if (snapshotVersion > steps.length + 1) {
    throw new Error(`The zoo is stored in format ${snapshotVersion}, which only a newer Builazoo can read`);
  }
  const merged = mergeOverlay(snapshot, overlay);
  return plainCopy(compiled(Zoo).parse(steps.slice(snapshotVersion - 1).reduce((older, step) => step(older), merged)));
}
