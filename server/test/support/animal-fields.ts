import { randomUUID } from "node:crypto";

/** Values that differ from a plain lion's, for the fields that take no arbitrary flag, number or text. */
const OTHER_VALUES = {
  id: randomUUID(),
  breederId: randomUUID(),
  type: "zebra",
  pedigree: [{ line: "a", id: randomUUID(), name: "Forebear", rarity: 1, colorId: 0 }],
  quirks: "Vice (friandises)",
  age: 10_000,
  adultAge: 1_000_000,
  restedAt: 1_000_000,
  health: 70,
};

/** A valid value for one of an animal's fields, far enough from its own to show. */
export function otherValue(animal, field) {
  const value = animal[field];
  if (field in OTHER_VALUES) return OTHER_VALUES[field];
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return value + 1;
  if (typeof value === "string") return `${value}x`;
  throw new Error(`Give \`${field}\` a value in OTHER_VALUES`);
}
