import { describe, expect, it } from "vitest";
import { findMisawarded } from "../../chaos/awards.ts";
import { effectsOf } from "../../chaos/effects.ts";
import { Journal } from "../../chaos/journal.ts";
import { FULL } from "../../chaos/plan.ts";
import { reckon } from "../../chaos/reckoning.ts";
import { FAULT_KINDS, scheduleOf } from "../../chaos/schedule.ts";
import { judge } from "../../chaos/targets.ts";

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
    expect([journal.counts.trades, journal.contradictions.length, journal.serverErrors.length]).toEqual([1, 1, 1]);
  });
});

describe("the schedule", () => {
  function firstFaults(seed) {
    const schedule = scheduleOf({ ...FULL, seed });
    return Array.from({ length: FULL.faults }, () => schedule.next().value);
  }

  it("follows from the seed, and has every kind", () => {
    expect(firstFaults("a")).toEqual(firstFaults("a"));
    expect(firstFaults("a")).not.toEqual(firstFaults("b"));
    expect(new Set(firstFaults("a").map(({ kind }) => kind))).toEqual(new Set(FAULT_KINDS));
  });
});

describe("the targets", () => {
  it("are missed by too few trades or returns, a kind that never struck, a breach and a slow recovery", () => {
    const none = [
      "repeated",
      "refusedYetDone",
      "misawarded",
      "contradictions",
      "unanswered",
      "violations",
      "disagreements",
    ];
    const findings = {
      counts: { trades: 9999, bot_trades: 1, contracts: 1, returns: 0, proposals: 1, studs: 1, auctions: 1 },
      faults: { ...Object.fromEntries(FAULT_KINDS.map((kind) => [kind, 10])), pause: 0 },
      recoveries: [{ seconds: 15.1, isAlone: true }],
      breaches: { ...Object.fromEntries(none.map((name) => [name, []])), lost: ["one"], serverErrors: [], crashes: [] },
    };
    const misses = judge(FULL, findings, 600).filter(({ holds }) => !holds);
    expect(misses.map(({ result }) => result)).toEqual([9999, 0, 10, 1, 15.1]);
  });
});
