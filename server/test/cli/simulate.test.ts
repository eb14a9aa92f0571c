import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ALL_SPECIES } from "@builazoo/shared/catalog/species";
import { beforeAll, describe, expect, it } from "vitest";
import { parseScenarios } from "../../src/cli/scenarios.ts";
import { pipeToCommand, runCommand } from "../support/server.ts";
import { newFolder } from "../support/storage.ts";
import { cases, tolerance } from "./needs-cases.json";

function simulate(content) {
  const folder = newFolder();
  const isText = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(join(folder, "what if.json"), isText ? content : JSON.stringify(content));
  return runCommand(["simulate", "what if.json"], {}, folder);
}

async function answerOf(run) {
  const { exitCode, stdout, stderr } = await run;
  expect([exitCode, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

async function complaintOf(run) {
  const { exitCode, stdout, stderr } = await run;
  expect([exitCode, stdout]).toEqual([2, ""]);
  return stderr.trim();
}

const TOLERANCES = {
  health: tolerance.gauge,
  hunger: tolerance.gauge,
  stress: tolerance.gauge,
  after_hours: tolerance.after_hours,
};

/** The answer, with each figure that is within its tolerance replaced by the expected one. */
function snapped(actual, expected, field) {
  if (typeof actual === "number") return Math.abs(actual - expected) <= TOLERANCES[field] ? expected : actual;
  if (Array.isArray(actual)) return actual.map((item, index) => snapped(item, expected?.[index]));
  if (typeof actual !== "object" || actual === null) return actual;
  return Object.fromEntries(Object.entries(actual).map(([key, value]) => [key, snapped(value, expected?.[key], key)]));
}

describe("the rules' own cases", () => {
  let answers;

  beforeAll(async () => {
    answers = await answerOf(simulate(cases.map(({ scenario }) => scenario)));
  });

  it.each(cases.map((each, index) => [each.name, each.answer, index]))("%s", (_name, answer, index) => {
    expect(snapped(answers[index], answer)).toMatchObject(answer);
  });
});

describe("a scenario file", () => {
  const ELEPHANT = { type: "Éléphant", rarity: 3, age: "bébé", health: 60, hunger: 30, temperature_delta: 2 };
  const SCENARIO = { hours: 1, season: "été", animals: [ELEPHANT] };
  const TEXT = JSON.stringify(SCENARIO, null, 2);
  const ANSWER = {
    animals: [
      {
        state: { health: 54, hunger: 32.2, stress: 5, temperature_comfort: 0.5 },
        value: 30,
        reproduction_score: 20,
        death: null,
      },
    ],
    scores: { attractiveness: 15, reproduction: 0 },
  };

  it.each([
    ["in UTF-8", TEXT],
    ["with a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}\r\n`],
    ["in UTF-16 LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["in UTF-16 BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["in Windows-1252", Buffer.from(TEXT, "latin1")],
    ["in capitals", TEXT.toUpperCase()],
    ["with decomposed accents", TEXT.normalize("NFD")],
  ])("is read %s", async (_how, content) => {
    expect(await answerOf(simulate(content))).toEqual(ANSWER);
  });

  it("in UTF-16 without a mark is refused, with the cause", async () => {
    expect(await complaintOf(simulate(Buffer.from(TEXT, "utf16le")))).toMatch(
      /^builazoo: what if.json .* UTF-16 without a byte order mark .* Save it as UTF-8.$/,
    );
  });

  it("is read from standard input", async () => {
    expect(await answerOf(pipeToCommand(["simulate", "-"], TEXT))).toEqual(ANSWER);
  });

  it.each([0, 1, 2])("that is a list of %d is answered with a list", async (length) => {
    expect(await answerOf(simulate(Array(length).fill(SCENARIO)))).toEqual(Array(length).fill(ANSWER));
  });

  it("may name each species by its id, in English or in French, and no two names are mixed up", () => {
    const plain = (name) => name.normalize("NFD").replace(/\p{M}/gu, "");
    for (const { id, name } of ALL_SPECIES) {
      const spellings = [id, name.en, name.fr, name.fr.normalize("NFD"), name.fr.toUpperCase(), plain(name.fr)];
      const [{ animals }] = parseScenarios({ hours: 0, animals: spellings.map((type) => ({ type })) });
      expect(animals.map(({ type }) => type)).toEqual(spellings.map(() => id));
    }
  });

  it("has each field at fault named, and nothing is run", async () => {
    const scenarios = [
      SCENARIO,
      { hours: -1, animals: [ELEPHANT, { type: "dragon", health: "60" }] },
      { hours: 1, animals: [{ ...ELEPHANT, helth: 5 }] },
      { season: "monsoon", hours: 1 },
      7,
    ];
    expect((await complaintOf(simulate(scenarios))).split("\n")).toEqual([
      "builazoo: [1].hours must be a number from 0 to 10000.",
      '[1].animals[1].type must be a species, and "dragon" is not.',
      "[1].animals[1].health must be a number from 0 to 100.",
      expect.stringMatching(/^\[2]\.animals\[0] has no field "helth"; its fields are type, rarity, /),
      '[3].season must be spring, summer, autumn or winter, and "monsoon" is not.',
      "[3].animals must be a list.",
      "[4] must be an object.",
    ]);
  });

  it.each([
    ['{\r\n  "hours": 1\r\n  "animals": []\r\n}', "is not valid JSON: comma expected at line 3, column 3."],
    ['{"hours": 1,', "is not valid JSON: property name expected at line 1, column 13."],
    ["\ufeff \n", "is empty."],
  ])("that reads %j is refused, with the place", async (content, complaint) => {
    expect(await complaintOf(simulate(content))).toBe(`builazoo: what if.json ${complaint}`);
  });

  it("that is missing is named", async () => {
    expect(await complaintOf(runCommand(["simulate", "nowhere.json"]))).toMatch(
      /^builazoo: nowhere.json cannot be read: .*no such file.*$/,
    );
  });

  it("holds 10,000 scenarios, and no more", async () => {
    const list = (length, hours) => Array(length).fill({ hours, animals: [ELEPHANT] });
    expect(await answerOf(simulate(list(10_000, 0)))).toHaveLength(10_000);
    expect(await complaintOf(simulate(list(10_001, 10_000)))).toBe(
      "builazoo: There are 10001 scenarios, and a file holds at most 10000.",
    );
  });

  it("runs 10,000 hours, and no more", async () => {
    const { animals } = await answerOf(simulate({ hours: 10_000, animals: [{ type: "tiger" }] }));
    expect(animals).toMatchObject([{ value: 0, death: { cause: "hunger" } }]);
    expect(await complaintOf(simulate({ ...SCENARIO, hours: 10_001 }))).toBe(
      "builazoo: hours must be a number from 0 to 10000.",
    );
  });
});
