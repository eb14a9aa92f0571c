import { expect, it } from "vitest";
import { jsonLines, tableLines, toCsv } from "../../src/admin/formats.ts";

const toJson = (result) => [...jsonLines(result)].join("");
const toTable = (result) => [...tableLines(result)].join("");
const resultOf = (kinds, rows) => ({ columns: kinds.map(([name, kind]) => ({ name, kind })), rows });

it.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1+1", "'-1+1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["  =1", "'  =1"],
  ["＝1", "'＝1"],
  ["\t=1", '"\'\t=1"'],
  ["-5\n=1", '"\'-5\n=1"'],
  ['a,=1"', '"a,=1"""'],
  ["a;=1", '"a;=1"'],
  ["-5", "-5"],
  ["-1.5e-07", "-1.5e-07"],
  ["", '""'],
  [null, ""],
])("writes %j in CSV as %j", (cell, written) => {
  expect(toCsv(resultOf([["=name", "text"]], [[cell]]))).toBe(`'=name\n${written}\n`);
});

it("lines up a table, in which no text can drive the terminal", () => {
  const columns = [
    ["name", "text"],
    ["coins", "number"],
  ];
  const rows = [
    ["\x1b[2J\u009b\u202e\n", "-5"],
    ["Zoé", null],
  ];
  expect(toTable(resultOf(columns, rows)).split("\n")).toEqual([
    "name                        | coins",
    "----------------------------+------",
    "\\u001b[2J\\u009b\\u202e\\u000a |    -5",
    "Zoé                         |",
    "(2 rows)",
    "",
  ]);
});

it("keeps types, digits and columns of the same name in JSON", () => {
  const columns = [...Array(3).fill(["n", "number"]), ["yes", "boolean"], ["detail", "json"], ["name", "text"]];
  const json = toJson(resultOf(columns, [["9007199254740993", "NaN", null, "true", '{"a":\n[1]}', "12"]]));
  expect(json).toContain('"n":9007199254740993');
  expect(JSON.parse(json)).toMatchObject([{ n_2: "NaN", n_3: null, yes: true, detail: { a: [1] }, name: "12" }]);
  expect(toJson(resultOf(columns, []))).toBe("[]\n");
});
