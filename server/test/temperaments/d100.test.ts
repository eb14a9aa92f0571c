import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diceFrom } from "../../src/sim/dice.ts";
import { d100Of, extendedTest, opposedTest, placeHit, simpleTest } from "../../src/sim/temperaments/d100.ts";
import { targetOf } from "../../src/sim/temperaments/fighter.ts";
import { takeTurn } from "../../src/sim/temperaments/round.ts";
import { seedNumbered } from "../support/zoo.ts";
import { armour, bout, exchange, fighter, foe, rolls, woundsBy } from "./duel.ts";

describe("a test", () => {
  it("passes at or under its target, by the difference of the tens", () => {
    const results = [45, 46, 3, 81, 100].map((roll) => simpleTest(rolls(roll), 45));
    expect(results.map(({ passed, dr }) => [passed, dr])).toEqual([
      [true, 0],
      [false, 0],
      [true, 4],
      [false, -4],
      [false, -6],
    ]);
  });

  it("is a critical on a passed double only", () => {
    expect([33, 34, 55].map((roll) => simpleTest(rolls(roll), 45).isCritical)).toEqual([true, false, false]);
  });

  it("opposed, goes to the higher DR, even between two failures", () => {
    expect(
      [
        [21, 31],
        [21, 29],
        [61, 91],
        [41, 11],
      ].map((dice) => opposedTest(rolls(...dice), 40, 40)),
    ).toEqual([true, false, true, false]);
  });

  it("extended, adds DR up and never owes any", () => {
    expect([extendedTest(rolls(15), 40, 2), extendedTest(rolls(55), 40, 2), extendedTest(rolls(95), 40, 2)]).toEqual([
      5, 1, 0,
    ]);
  });

  it("rolls every figure from 1 to 100 and no other, the same for one seed", () => {
    const thrown = (seed) => Array.from({ length: 3000 }, d100Of(diceFrom(seedNumbered(seed))));
    expect([...new Set(thrown(1))].sort((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, index) => index + 1));
    expect(thrown(1)).toEqual(thrown(1));
    expect(thrown(1)).not.toEqual(thrown(2));
  });
});

describe("a blow", () => {
  it("lands where the reversed digits say, 01 to 09 being the head", () => {
    const all = Array.from({ length: 100 }, (_, index) => index + 1);
    expect(all.filter((roll) => placeHit(roll) === "head")).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 90]);
    expect([54, 44, 97, 8, 100].map(placeHit)).toEqual(["body", "limbs", "body", "limbs", "limbs"]);
  });

  it("does damage + net DR − toughness − the armour of that place", () => {
    const breastplate = { armour: [armour(2, "", { covers: ["body"] })] };
    expect([woundsBy("", [25, 56], breastplate), woundsBy("", [24, 56], breastplate)]).toEqual([5, 7]);
  });

  it("misses on a tie, and does 5 more on a critical", () => {
    expect([woundsBy("", [24, 29]), woundsBy("", [22, 56])]).toEqual([0, 12]);
  });

  it("does at least 1 wound whenever it wins, whatever the armour", () => {
    const figure = fc.integer({ min: 1, max: 100 });
    fc.assert(
      fc.property(figure, figure, fc.nat(30), (attack, defence, points) => {
        const wins = Math.floor(attack / 10) < Math.floor(defence / 10);
        expect(woundsBy("", [attack, defence], { armour: [armour(points)] }) >= 1).toBe(wins);
      }),
      { seed: 6 },
    );
  });

  it("of a keeper dazes, and never wounds", () => {
    expect(exchange([24, 56], { role: "keeper" }).defender.temper).toMatchObject({ wounds: 0, daze: 7 });
  });
});

describe("the états", () => {
  const suffering = (etat) => {
    const one = fighter();
    Object.assign(one.temper, etat);
    return one;
  };

  it.each([{ broken: 2 }, { stunned: 1 }, { entangledBy: 40 }, { exhaustedUntil: 101 }])(
    "%o takes 10 off every test",
    (etat) => {
      expect(targetOf(bout([]), suffering(etat), "combat")).toBe(40);
    },
  );

  it("Sonné costs one turn", () => {
    const stunned = suffering({ stunned: 1 });
    expect([takeTurn(bout([]), stunned, foe()), takeTurn(bout([24, 56]), stunned, foe())]).toEqual([false, true]);
  });

  it("Brisé is shed by a passed test of Calme, one and one more for each DR", () => {
    const broken = suffering({ broken: 4 });
    expect(takeTurn(bout([31]), broken, foe())).toBe(false);
    expect(broken.temper.broken).toBe(4);
    takeTurn(bout([12]), broken, foe());
    expect(broken.temper.broken).toBe(1);
  });

  it("Inconscient neither acts nor defends itself", () => {
    const { temper } = suffering({ unconsciousUntil: 101 });
    expect(takeTurn(bout([]), fighter({ temper }), foe())).toBe(false);
    expect(woundsBy("", [24], { temper })).toBe(7);
  });
});
