import { expect, it } from "vitest";
import { compareSeeds, describeVerdict } from "../../balance/report.ts";
import { judge } from "../../balance/targets.ts";

const findingsWith = (tended, violations) => ({ tended, cheats: [["mint", 5]], violations });

it("judges the findings that a run has so far, and no others", () => {
  expect(judge({})).toEqual([]);
  expect(judge({ wayBack: 0, violations: 2 }).map(describeVerdict)).toEqual([
    "No coins and no animals: an animal again (min): 0, meets at most 60",
    "Broken promises in the audit: 2, MISSES at most 0",
  ]);
});

it("gives each seed a column, with its misses and its own targets", () => {
  const bySeed = new Map([
    ["2", judge(findingsWith(4, 0))],
    ["broken", []],
    ["1", judge(findingsWith(40, 0))],
  ]);
  expect(compareSeeds(bySeed)).toEqual([
    {
      figure: expect.stringMatching(/^Cheat: mint/),
      target: "at most 4 / at most 40",
      "seed 2": "5 MISSED",
      "seed 1": 5,
    },
    { figure: "Broken promises in the audit", target: "at most 0", "seed 2": 0, "seed 1": 0 },
  ]);
});
