import { describe, expect, it } from "vitest";
import { compareSeeds, describeVerdict } from "../../balance/report.ts";
import { judge } from "../../balance/targets.ts";

const NEVER = Number.POSITIVE_INFINITY;
const times = (count, item) => Array.from({ length: count }, () => item);

const sitting = { day: 27.5, hasFilledContract: true, isWanting: true, renown: 280, upgrades: 21 };
const bought = (count, isFromPlayer, day = 25) => times(count, { day, isFromPlayer });
/** It earns 100 coins and 10 renown a day. */
const worker = {
  sittings: times(10, sitting),
  flows: [{ contracts: 1800, sale: 100, purchase: -500, visitors: 1500, food: -100, upgrades: -2000 }],
  purchases: [...bought(6, true), ...bought(8, false), ...bought(50, false, 20)],
  contracts: [{ ended: 10, filled: 6 }],
  firstBreedingContract: 14,
  firstAmbitionMet: 14,
};
const builtOn = (day) => ({ ...worker, sittings: [{ ...sitting, day, upgrades: 22 }, ...worker.sittings] });
const withRenown = (renown) => ({ ...worker, sittings: [{ ...sitting, renown }] });
const steps = { purchase: 1, contract: 5, upgrade: 10, birth: 20 };
const welcome = { changes: times(200, true), orders: [1, 10] };
const sales = (count, price, alive, rarity = 1) => times(count, { price, alive, rarity });
const survey = {
  day: 1,
  bankrupt: 0,
  rarities: [91, 0, 0, 0, 9],
  speciesAlive: 75,
  sales: [...sales(200, 10, 15), ...sales(200, 80, 15, 5), ...sales(80, 30, 4)],
};

/** Every figure is at the edge of its target. */
const MET = {
  firstNewcomers: [steps],
  lastNewcomers: [steps],
  workers: [worker, worker, builtOn(18)],
  grinders: [builtOn(10)],
  hermits: [withRenown(112)],
  idlers: [0, 300],
  loneWorker: withRenown(196),
  firstWelcome: welcome,
  lastWelcome: welcome,
  surveys: [survey],
  botSurveys: [survey],
  wayBack: 72,
  cheats: [{ name: "mint", coins: 24, renown: 2.4 }],
  violations: 0,
  botViolations: 0,
};

const workersWith = (changes) => ({ workers: [{ ...worker, ...changes }] });
const withTwoOf = (log) => workersWith({ sittings: [...times(2, { ...sitting, ...log }), ...times(8, sitting)] });
const missesIn = (changes) => judge({ ...MET, ...changes }).flatMap(({ figure, holds }) => (holds ? [] : [figure]));

const SLIPS = [
  ...["first", "last"].flatMap((day) => [
    ...Object.entries(steps).map(([step, minutes]) => [
      `Newcomer, ${day} day: first ${step}`,
      { [`${day}Newcomers`]: [steps, { ...steps, [step]: minutes + 0.1 }] },
    ]),
    [`${day} day: a fair order`, { [`${day}Welcome`]: { ...welcome, orders: [1, NEVER] } }],
    [`${day} day: minutes with a change`, { [`${day}Welcome`]: { ...welcome, changes: [...welcome.changes, false] } }],
  ]),
  ["net income", workersWith({ flows: [...worker.flows, { deposit: -1 }] })],
  ["purchases a day", workersWith({ purchases: worker.purchases.toSpliced(6, 1) })],
  ["purchases from players", workersWith({ purchases: [...worker.purchases, ...bought(2, false)] })],
  ["contracts filled", workersWith({ contracts: [{ ended: 100, filled: 59 }] })],
  ["contracts filled", workersWith({ contracts: [{ ended: 100, filled: 91 }] })],
  ["contracts filled", workersWith({ contracts: [] })],
  ["a breeding contract", workersWith({ firstBreedingContract: 14.1 })],
  ["Fastest worker", { workers: [worker, worker, builtOn(17.9)] }],
  ["a wish too dear", withTwoOf({ hasFilledContract: false })],
  ["a wish too dear", withTwoOf({ isWanting: false })],
  ["a 5-star", workersWith({ firstAmbitionMet: NEVER })],
  ["Grinder", { grinders: [builtOn(9.9)] }],
  ["Hermit", { hermits: [withRenown(113)] }],
  ["Idler", { idlers: [0, 301] }],
  ["Lone worker", { loneWorker: withRenown(195) }],
  ["between two sales", { botSurveys: [survey, { ...survey, day: 2, sales: survey.sales.slice(1) }] }],
  ["Prices", { surveys: [{ ...survey, sales: [...survey.sales, ...sales(81, 230, 4, 5)] }] }],
  ["species alive", { botSurveys: [{ ...survey, speciesAlive: 74 }] }],
  ["legendaries", { surveys: [{ ...survey, rarities: [9, 0, 0, 0, 1] }] }],
  ["bankrupt", { surveys: [{ ...survey, bankrupt: 1 }, survey] }],
  ["Ruined", { wayBack: NEVER }],
  ["Cheat, mint", { cheats: [{ name: "mint", coins: 25, renown: 0 }] }],
  ["Cheat, mint", { cheats: [{ name: "mint", coins: -5, renown: 2.5 }] }],
  ["audit", { botViolations: 1 }],
];

describe("the targets", () => {
  it("are met at their edges", () => expect(missesIn({})).toEqual([]));

  it.each(SLIPS)("miss '%s', and nothing else, just past its edge", (figure, changes) => {
    expect(missesIn(changes)).toEqual([expect.stringContaining(figure)]);
  });

  it("can each be missed", () => {
    expect(new Set(SLIPS.flatMap(([, changes]) => missesIn(changes))).size).toBe(judge(MET).length);
  });
});

describe("the report", () => {
  it("judges the findings that a run has so far, and no others", () => {
    expect(judge({})).toEqual([]);
    expect(judge({ idlers: [12], wayBack: NEVER }).map(describeVerdict)).toEqual([
      "Idler: coins gained: 12, meets at most 300",
      "Ruined player: a contract filled again (h): not in the run, MISSES at most 72",
    ]);
  });

  it("gives each seed a column, with its misses", () => {
    const bySeed = new Map([
      ["2", judge({ idlers: [400] })],
      ["1", judge({ idlers: [40] })],
    ]);
    expect(compareSeeds(bySeed)).toEqual([
      { figure: "Idler: coins gained", target: "at most 300", "seed 2": "400 MISSED", "seed 1": 40 },
    ]);
  });
});
