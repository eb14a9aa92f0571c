import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import { ALL_SPECIES } from "@builazoo/shared/catalog/species";
import { CURIOUS, NOVELTIES, STARTING_PURSE, TICKET_PRICES, VALUE } from "@builazoo/shared/economy";
import { freePenSites, penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import { TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { layOutPen } from "../../src/sim/land/grounds.ts";
import { markPresent } from "../../src/sim/owner/presence.ts";
import { drawACrowd } from "../../src/sim/systems/novelty.ts";
import {
  AUTUMN_NOON,
  addLion,
  addStillLion,
  charter,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
} from "../support/zoo.ts";

const HALF_A_DAY = TICKS_PER_REAL_DAY / 2 / TICKS_PER_HOUR;
/** A real minute is a game hour. */
const SITTING = 15;

/** Herds that thrive, each in its own pen. They are barred from breeding, so that their number holds. */
function tendedZoo({ isAllBuilt, pens, herd, rarity, keepers }) {
  const zoo = emptyZoo({ coins: 1_000_000, presentUntil: AUTUMN_NOON });
  for (const facility of isAllBuilt ? FACILITY_NAMES : []) while (order(zoo, "upgrade", { facility }).ok);
  for (const { id, nativeBiome } of ALL_SPECIES.filter(({ socialNeed }) => socialNeed === "social").slice(0, pens)) {
    const breed = { type: id, colorId: nativeBiome };
    const pen = layOutPen(zoo, freePenSites(zoo.plot)[0], penDesignFor(breed));
    for (let count = 0; count < herd; count++) addLion(zoo, pen, { ...breed, rarity, age: 5000 }).isBarred = true;
  }
  for (let count = 0; count < keepers; count++) order(zoo, "hire_keeper");
  return zoo;
}

const AT_FIRST = { isAllBuilt: false, pens: 3, herd: 3, rarity: 2, keepers: 1 };
const ALL_BUILT = { isAllBuilt: true, pens: 16, herd: 5, rarity: 3, keepers: 4 };

/** What twelve real hours leave in the purse, with the owner there for the first `minutes`. */
function netOfHalfADay(zoo, minutes, novelties) {
  const before = zoo.coins;
  markPresent(zoo, zoo.worldTick + minutes * TICKS_PER_HOUR);
  for (const novelty of novelties) drawACrowd(zoo, novelty);
  live(zoo, HALF_A_DAY);
  return zoo.coins - before;
}

/** The first sittings' generosity is over. */
function withFewCurious(zoo) {
  return Object.assign(zoo, { curiousFullAt: zoo.worldTick + 0.7 * CURIOUS.most * CURIOUS.ticksEach });
}

describe("the gates, after food and wages", () => {
  const USUAL = ["variant", "variant", "birth", "birth", "birth", "birth"];

  it.each([
    [120, AT_FIRST],
    [500, ALL_BUILT],
  ])("leave about %d coins a real day to an owner who plays two sittings", (coins, plan) => {
    const aDay = 2 * netOfHalfADay(withFewCurious(tendedZoo(plan)), SITTING, USUAL);
    expect(Math.abs(aDay / coins - 1)).toBeLessThan(0.25);
  });

  it("leave less than twice as much to one who never leaves, and shows novelties without end", () => {
    const [worker, grinder] = [1, 2].map(() => withFewCurious(tendedZoo(AT_FIRST)));
    const usual = netOfHalfADay(worker, SITTING, USUAL);
    expect(netOfHalfADay(grinder, HALF_A_DAY, Array(500).fill("variant"))).toBeLessThan(2 * usual);
  });

  it("leave something overnight even with six keepers for a full plot of commons, and no novelty", () => {
    const zoo = tendedZoo({ isAllBuilt: false, pens: 5, herd: 6, rarity: 1, keepers: 6 });
    expect(netOfHalfADay(zoo, 0, [])).toBeGreaterThan(0);
  });

  it("give an owner who opens a zoo and leaves 300 coins at most, ever", () => {
    const zoo = newcomerZoo(charter({ presentUntil: AUTUMN_NOON + 5 * TICKS_PER_HOUR }));
    live(zoo, 2 * HALF_A_DAY * 365);
    expect(zoo.coins).toBeGreaterThan(STARTING_PURSE);
    expect(zoo.coins).toBeLessThanOrEqual(STARTING_PURSE + 300);
  });

  it("give an owner with no coin and no animal the price of a young common within a day", () => {
    const zoo = emptyZoo({ coins: 0, presentUntil: AUTUMN_NOON });
    for (const _sitting of [1, 2]) netOfHalfADay(zoo, SITTING, []);
    expect(zoo.coins).toBeGreaterThanOrEqual(VALUE.base * VALUE.ageFactors.young * VALUE.fullHealthFactor);
  });
});

describe("novelty", () => {
  const ticketsOf = (novelty) => Math.floor(CURIOUS.most * NOVELTIES[novelty].share);
  const ticketsSold = (zoo) => zoo.takings.visitors / TICKET_PRICES[1];

  it("brings a rush within a real minute when a variant first stands in a pen, and never again", () => {
    const zoo = emptyZoo();
    const [first, second] = [1, 2].map(() => Object.assign(addLion(zoo), { isHeld: true, isBarred: true }));
    zoo.shown = {};
    const show = ({ id }) => order(zoo, "move_animal", { animal_id: id, ...firstPen(zoo).tiles[0] }) && live(zoo, 1);
    expect([live(zoo, 1), ticketsSold(zoo)]).toEqual([[], 0]);

    expect(show(first)).toMatchObject([{ type: "variant_shown", animal_id: first.id }]);
    expect(ticketsSold(zoo)).toBe(ticketsOf("variant"));
    expect(zoo.visitors.length).toBeGreaterThanOrEqual(ticketsOf("variant") + NOVELTIES.variant.onlookers);
    expect([show(second), ticketsSold(zoo)]).toEqual([[], ticketsOf("variant")]);
  });

  it("sells tickets for a birth", () => {
    const zoo = emptyZoo();
    for (const x of [14, 15]) addStillLion(zoo, { x, y: 11 });
    expect(ofType(live(zoo, 3), "animal_born")).toHaveLength(1);
    expect(ticketsSold(zoo)).toBe(ticketsOf("birth"));
  });

  it("sells no more tickets than there are curious people, who come back while the zoo rests too", () => {
    const zoo = emptyZoo({ presentUntil: AUTUMN_NOON - TICKS_PER_REAL_DAY });
    function ticketsOfAStream() {
      zoo.ticketQueue = 0;
      for (let count = 0; count < 1000; count++) drawACrowd(zoo, "variant");
      return zoo.ticketQueue;
    }
    expect(ticketsOfAStream()).toBeCloseTo(CURIOUS.most, 1);
    live(zoo, (5 * CURIOUS.ticksEach) / TICKS_PER_HOUR);
    expect(ticketsOfAStream()).toBeCloseTo(5, 1);
  });
});
