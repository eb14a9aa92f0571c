import { z } from "zod";

// An overlay is the list of patches that commands have stored on top of a zoo's checkpoint. Patches are a stored format:
// they are in the checkpoint's format, and are merged into it before any step. db/sql/functions/patched.sql reads them too.

type Plain = string | number | boolean | null;

/** A plain value replaces the old one, as does whatever is wrapped in a list. An object patches by key, or by index. */
export type Patch = Plain | readonly [unknown] | { readonly [key: string]: Patch };

export const Patch: z.ZodType<Patch> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.tuple([z.unknown()]), z.record(z.string(), Patch)]),
);

type Fields = Readonly<Record<string, unknown>>;
type Changes = Record<string, Patch>;

/** Undefined if the two are the same. The patch shares parts with `after`. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasFields(after)) return (after ?? null) as Plain;
  if (!hasFields(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(before) && Array.isArray(after) ? patchByIndex(before, after) : patchByKey(before, after);
}

// A command compares some thousands of values, so these two allocate nothing until one differs. A patch cannot take
// an entry away, so a list or an object that has lost one is replaced.

function patchByIndex(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (after.length < before.length) return [after];
  let patch: Changes | undefined;
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index]) patch = withChange(patch, index, patchBetween(before[index], after[index]));
  }
  return patch;
}

function patchByKey(before: Fields, after: Fields): Patch | undefined {
  let patch: Changes | undefined;
  let lost = 0;
  for (const key in before) if (before[key] !== undefined) lost++;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (old !== undefined && value !== undefined) lost--;
    if (old !== value) patch = withChange(patch, key, patchBetween(old, value));
  }
  return lost > 0 ? [after] : patch;
}

function withChange(patch: Changes | undefined, key: string | number, change: Patch | undefined): Changes | undefined {
  if (change === undefined) return patch;
  const changes = patch ?? {};
  changes[key] = change;
  return changes;
}

/** It leaves `value` as it is, and shares with it all that the patch does not touch. */
export function patched(value: unknown, patch: Patch): unknown {
  if (!hasFields(patch)) return patch;
  if (Array.isArray(patch)) return patch[0];
  if (!hasFields(value)) throw new Error("A patch of the zoo's overlay does not fit its checkpoint");
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, change] of Object.entries(patch)) Reflect.set(copy, key, patched(value[key], change));
  return copy;
}

export function mergeOverlay(checkpoint: unknown, overlay: readonly unknown[]): unknown {
  return z.array(Patch).parse(overlay).reduce(patched, checkpoint);
}

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}
