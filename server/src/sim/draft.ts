import { plainCopy } from "./plain.ts";
import type { Zoo } from "./zoo.ts";

export interface Draft {
  readonly zoo: Zoo;
  readonly before: Readonly<Zoo>;
  /** The zoo as it was before the draft, to go on with. */
  discard(): Zoo;
}

/**
 * A zoo to try a command on. It takes over the parts of the given one, which must not be used again, and keeps a copy to
 * go back to. Most commands are stored, and this way they cost one quick copy and leave the zoo as fast to tick as it was.
 */
export function startDraft(zoo: Zoo): Draft {
  const before = copyOf(zoo);
  // A new list, so that what is cached of the animals is worked out again.
  return { zoo: { ...zoo, animals: [...zoo.animals] }, before, discard: () => copyWith(plainCopy, before) };
}

/** Many times as quick to make as a `plainCopy`, and a quarter slower to tick. */
export function copyOf(zoo: Zoo): Zoo {
  const copy = copyWith(spreadCopy, { ...zoo, dirt: [], animals: [], visitors: [] });
  copy.dirt = [...zoo.dirt];
  // Each has a spread of its own, since the engine clones quickly only where it has met few shapes.
  copy.animals = zoo.animals.map((animal) => withPartsCopied({ ...animal }));
  copy.visitors = zoo.visitors.map((visitor) => withPartsCopied({ ...visitor }));
  return copy;
}

/** It shares the parts that are never changed in place. */
function copyWith(copy: <Data extends object>(data: Data) => Data, zoo: Zoo): Zoo {
  const { plot, position, album, shown, strokes, desk, decorationsOwned, ...rest } = zoo;
  return { ...copy(rest), plot, position, album, shown, strokes, desk, decorationsOwned };
}

function spreadCopy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  return Array.isArray(data) ? (data.map(spreadCopy) as Data) : withPartsCopied({ ...data });
}

function withPartsCopied<Data>(copy: Data): Data {
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === "object" && part !== null) copy[key] = spreadCopy(part);
  }
  return copy;
}
