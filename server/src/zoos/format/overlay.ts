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

/** Undefined if the two are the same. The patch shares parts with `after`. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasFields(after)) return (after ?? null) as Plain;
  if (!hasFields(before) || !keepsEveryKey(before, after)) return [after];
  let patch: Record<string, Patch> | undefined;
  for (const key of Array.isArray(after) ? after.keys() : Object.keys(after)) {
    const change = patchBetween(before[key], after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  return patch;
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

/** A patch cannot take a key away. */
function keepsEveryKey(before: Fields, after: Fields): boolean {
  if (Array.isArray(before)) return Array.isArray(after) && after.length >= before.length;
  if (Array.isArray(after)) return false;
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) return false;
  return true;
}
