import { describe, expect, it } from "vitest";
import { findMisawarded } from "../../chaos/awards.ts";
import { DEAL_COMMANDS } from "../../chaos/deals.ts";
import { effectsOf } from "../../chaos/effects.ts";
import { BREACH_NAMES } from "../../chaos/findings.ts";
import { Journal } from "../../chaos/journal.ts";
import { judgeRecord } from "../../chaos/long/long-run.ts";
import { FULL, SET_UPS } from "../../chaos/plan.ts";
import { reckon } from "../../chaos/reckoning.ts";
import { FAULT_KINDS, faultKindsOf, scheduleOf } from "../../chaos/schedule.ts";
import { judge, targetsOf } from "../../chaos/targets.ts";

const refusal = (code) => ({ ok: false, code, message: "" });
const purchase = (verdict) => ({
  zooId: "zoo",
  command: { id: "first", type: "buy_offer", offer_id: "offer", price: 10 },
  verdict,
});
const bought = purchase({ ok: true, animal_id: "zebra" });
const [trade, payment] = effectsOf(bought);

describe("the reckoning", () => {
  it.each([
    ["nothing in a purchase that happened once", bought, [trade, payment], {}],
    ["nothing in a refusal that left no trace", purchase(refusal("offer_gone")), [], {}],
    ["a purchase that was never paid", bought, [trade], { lost: 1 }],
    ["a purchase that was paid twice", bought, [trade, payment, payment], { repeated: 1 }],
    ["another animal than the answer named", bought, [{ ...trade, made: "yak" }, payment], { lost: 1, repeated: 1 }],
    ["a refusal that was charged", purchase(refusal("offer_gone")), [payment], { refusedYetDone: 1 }],
    ["a command with no verdict", purchase(undefined), [], { unanswered: 1 }],
  ])("finds %s", (_, entry, effects, expected) => {
    const staged = { deed: "zoo got an egg", made: "starter" };
    const found = Object.entries(reckon([entry], [staged], [staged, ...effects]));
    const counts = found.filter(([, list]) => list.length > 0).map(([name, list]) => [name, list.length]);
    expect(Object.fromEntries(counts)).toEqual(expected);
  });
});

describe("the awards", () => {
  const bid = (zooId, coins, is_leading, price) => ({
    zooId,
    command: { type: "place_bid", auction_id: "lot", coins },
    verdict: { ok: true, is_leading, price },
  });
  const bids = [bid("first", 20, true, 10), bid("best", 50, true, 21), bid("late", 30, false, 31)];

  it.each([
    ["the best bid, just over the second", { winner: "best", price: 31 }, 0],
    ["a bot that bid more", { winner: "bot", is_bot: true, price: 51 }, 0],
    ["a bot, for less than a player bid", { winner: "bot", is_bot: true, price: 40 }, 1],
    ["an outbid zoo", { winner: "first", price: 31 }, 1],
    ["the best bid, for less than was announced", { winner: "best", price: 21 }, 1],
    ["the best bid, for more than its maximum", { winner: "best", price: 51 }, 1],
    ["nobody", { winner: null, price: null }, 1],
  ])("judge a sale to %s", (_, award, faults) => {
    expect(findMisawarded(bids, [{ id: "lot", is_bot: false, ...award }])).toHaveLength(faults);
  });
});

describe("the journal", () => {
  it("waits for a verdict, counts its trade once, and notes a second verdict that differs", () => {
    const journal = new Journal();
    const entry = journal.open("zoo", bought.command);
    const replies = [undefined, ...["zoo_busy", "too_frequent", "internal_error"].map(refusal)];
    replies.push(bought.verdict, bought.verdict, refusal("offer_gone"));
    expect(replies.map((reply) => journal.note(entry, reply))).toEqual([false, false, false, false, true, true, true]);
    expect([journal.counts.deals, journal.contradictions.length, journal.serverErrors.length]).toEqual([1, 1, 1]);
  });
});

describe("the schedule", () => {
  function firstFaults(seed, setUp) {
    const schedule = scheduleOf({ ...FULL[setUp], seed, setUp });
    return Array.from({ length: FULL[setUp].faults }, () => schedule.next().value);
  }

  it.each(SET_UPS)("follows from the seed, and has every kind that can strike: %s", (setUp) => {
    expect(firstFaults("a", setUp)).toEqual(firstFaults("a", setUp));
    expect(firstFaults("a", setUp)).not.toEqual(firstFaults("b", setUp));
    expect(new Set(firstFaults("a", setUp).map(({ kind }) => kind))).toEqual(new Set(faultKindsOf({ setUp })));
  });
});

describe("the targets", () => {
  const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
  const clean = {
    deals: each(Object.keys(DEAL_COMMANDS), 1500),
    faults: each(FAULT_KINDS, 10),
    counts: { deals_with_bots: 1, stored_before_upgrade: 1 },
    recoveries: [{ seconds: 12, isJudged: true }],
    logged: {},
    breaches: each(BREACH_NAMES, []),
  };
  const missesIn = (figures) => figures.filter(({ holds }) => !holds).map(({ result }) => result);

  it("are missed by too few deals, a kind never made or never struck, a breach and a slow recovery", () => {
    const targets = targetsOf({ ...FULL.postgres, setUp: "postgres" });
    expect(missesIn(judge(targets, clean))).toEqual([]);
    const findings = {
      ...clean,
      deals: { ...clean.deals, reserve: 0 },
      faults: { ...clean.faults, pause: 0 },
      recoveries: [{ seconds: 15.1, isJudged: true }],
      breaches: { ...clean.breaches, lost: ["one"] },
    };
    expect(missesIn(judge(targets, findings))).toEqual([9000, 0, 13, 1, 15.1]);
  });

  it("of a long run are met by its seeds together, and missed by any one seed's breach or failure", () => {
    const wanted = { deals: 21_000, faults: 300 };
    const seed = (more) => ({ seed: 1, setUp: "postgres", seconds: 1, ...more });
    const good = seed({ findings: clean });
    const doubled = seed({ findings: { ...clean, breaches: { ...clean.breaches, repeated: ["one", "two"] } } });
    expect(missesIn(judgeRecord(wanted, [good]).figures)).toEqual([10_500, 150]);
    expect(missesIn(judgeRecord(wanted, [good, good]).figures)).toEqual([]);
    expect(missesIn(judgeRecord(wanted, [good, doubled, seed({ failure: "No room" })]).figures)).toEqual([2, 1]);
  });
});
