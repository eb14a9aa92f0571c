import fc from "fast-check";
import { expect, it } from "vitest";
import { wholeNumberIn } from "../src/input/whole-number.ts";

const BAND = { min: 0, max: 1_000_000 };
const inBoth = (typed) => ["en", "fr"].map((language) => wholeNumberIn(typed, BAND, language));

it.each([
  ["85", 85],
  [" 85 ", 85],
  ["085", 85],
  ["８５", 85],
  ["1 000", 1000],
  ["1\u00a0000", 1000],
])("reads %j as %i in both languages", (typed, number) => {
  expect(inBoth(typed)).toEqual([number, number]);
});

it.each([
  "",
  " ",
  "8,5",
  "8.5",
  "８，５",
  "8 5",
  "1.000",
  "0,500",
  "1,00",
  "1e2",
  "0x10",
  "-5",
  "10²",
  "5k",
  "1000001",
])("reads no number in %j", (typed) => expect(inBoth(typed)).toEqual([undefined, undefined]));

it("takes a comma for thousands only in English", () => {
  expect(inBoth("1,000")).toEqual([1000, undefined]);
});

it("reads whole numbers as each language writes them, and never a fraction", () => {
  const holds = (whole, thousandths, language) => {
    expect(wholeNumberIn(whole.toLocaleString(language), BAND, language)).toBe(whole);
    expect(wholeNumberIn((whole + thousandths / 1000).toLocaleString(language), BAND, language)).toBeUndefined();
  };
  const inputs = [fc.integer(BAND), fc.integer({ min: 1, max: 999 }), fc.constantFrom("en", "fr")];
  fc.assert(fc.property(...inputs, holds), { seed: 1 });
});
