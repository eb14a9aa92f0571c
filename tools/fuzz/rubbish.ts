import fc from "fast-check";
import type { Chance } from "./chance.ts";

export type Fields = Record<string, unknown>;

export const ODD_KEYS = [
  "__proto__",
  "constructor",
  "prototype",
  "toString",
  "length",
  "then",
  "",
  "a[b]",
  "\0",
  "\ud800",
];
const ODD_TEXTS = [
  ...ODD_KEYS,
  ...[" ", "a\0b", "a\udc00", "\u202ea", "\u200b", "\ufeff", "a\r\nb", "\ufdfa".repeat(20), "İ", "x".repeat(3000)],
  ...["%", "_", "\\", "\\u0000", "[", "(?", "$1", "{}", "'; select 1; --", "select 1", "<b>", "=1+1", "../..", "%00"],
  ...["0", "-1", "1e3", "0x10", "1.5", "NaN", "Infinity", "null", "true", "9".repeat(30)],
  ...["00000000-0000-0000-0000-000000000000", "ffffffff-ffff-ffff-ffff-ffffffffffff"],
];
const ODD_NUMBERS = [0, -0, -1, 0.5, 1e-320, 2 ** 15, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, 2 ** 63, 1e308, -1e308];
/** JSON spells these `null`, but a room's MessagePack carries them. */
const BEYOND_JSON = [Number.NaN, Number.POSITIVE_INFINITY, undefined, new Date(0), new Map([[1, 2]]), Uint8Array.of(0)];

const nested =
  (open: string, close: string) =>
  (depth: number): unknown =>
    JSON.parse(`${open.repeat(depth)}0${close.repeat(depth)}`);

export const ODD_TEXT: fc.Arbitrary<string> = fc.noBias(fc.constantFrom(...ODD_TEXTS));
export const NOISE: fc.Arbitrary<Uint8Array> = fc.uint8Array({ maxLength: 60, size: "max" });
export const RUBBISH: fc.Arbitrary<unknown> = fc.oneof(
  { weight: 6, arbitrary: ODD_TEXT },
  { weight: 4, arbitrary: fc.noBias(fc.constantFrom(...ODD_NUMBERS)) },
  { weight: 3, arbitrary: fc.constantFrom<unknown>(null, true, [], {}, ...BEYOND_JSON) },
  { weight: 3, arbitrary: fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 400 }).map(nested('{"a":', "}")) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 600 }).map(nested("[", "]")) },
);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A copy with one thing wrong, at any depth. */
export function nearMiss(chance: Chance, value: unknown): unknown {
  if (Array.isArray(value) && value.length > 0 && chance.happens(90)) {
    const index = chance.below(value.length);
    if (chance.happens(10)) return chance.happens(50) ? value.toSpliced(index, 1) : [...value, value[index]];
    return value.with(index, nearMiss(chance, value[index]));
  }
  if (isFields(value) && chance.happens(95)) {
    const keys = Object.keys(value);
    // A computed key makes an own field even of `__proto__`.
    if (keys.length === 0 || chance.happens(10)) return { ...value, [chance.pick(ODD_KEYS)]: chance.draw(RUBBISH) };
    const key = chance.pick(keys);
    const { [key]: field, ...others } = value;
    return chance.happens(10) ? others : { ...value, [key]: nearMiss(chance, field) };
  }
  if (chance.happens(50)) return chance.draw(RUBBISH);
  if (typeof value === "number")
    return chance.pick([value + 1, value - 1, value + 0.5, -value, value * 1e6, `${value}`]);
  if (typeof value !== "string") return [value];
  const at = chance.below(value.length + 1);
  const spliced = value.slice(0, at) + chance.draw(ODD_TEXT) + value.slice(at);
  return chance.pick([spliced, spliced, value.slice(0, at), value.toUpperCase(), ` ${value} `, [value]]);
}

/** Cut short, or with a byte changed, or with noise let in. */
export function damage(chance: Chance, bytes: Buffer): Buffer {
  const at = chance.below(bytes.length + 1);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  const changed = [head, Uint8Array.of(chance.below(256)), tail.subarray(1)];
  return Buffer.concat(chance.pick([[head], changed, [head, chance.draw(NOISE), tail]]));
}

/** Most often a near miss. The rest is left as it is, or is rubbish through and through. */
export function spoil(chance: Chance, value: unknown, percentIntact: number): unknown {
  if (chance.happens(percentIntact)) return value;
  return chance.happens(85) ? nearMiss(chance, value) : chance.draw(RUBBISH);
}
