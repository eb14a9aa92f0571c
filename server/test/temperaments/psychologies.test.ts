import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { targetOf } from "../../src/sim/temperaments/fighter.ts";
import {
  display,
  endFrenzy,
  faceDread,
  holdFirm,
  isAfraidOf,
  reactTo,
  tempt,
} from "../../src/sim/temperaments/psychology.ts";
import { takeTurn } from "../../src/sim/temperaments/round.ts";
import { bout, exchange, fighter, foe } from "./duel.ts";

// Calme and Force Mentale are at 40 here, and a plain hit on these dice does 7 wounds.
const PLAIN = [24, 56];

function meeting(temperaments, dice, other = foe()) {
  const one = fighter({ temperaments });
  return [reactTo(bout(dice), one, other), one.temper.sulk];
}

describe("Animosité (Cible)", () => {
  const temperaments = "Animosité (félins)";

  it("tests on contact: −20 Sociabilité if it passes, noise if it fails, and a blow from −2 DR", () => {
    expect([40, 59, 60].map((roll) => meeting(temperaments, [roll]))).toEqual([
      ["nothing", 20],
      ["display", 0],
      ["attack", 0],
    ]);
    expect(meeting("", [60])).toEqual(["nothing", 0]);
  });

  it("gives +1 DR against that group", () => {
    expect([
      exchange(PLAIN, { temperaments }).wounds,
      exchange(PLAIN, { temperaments }, { group: "oiseaux" }).wounds,
    ]).toEqual([8, 7]);
  });

  it("spares other groups, and its own species", () => {
    expect(meeting(temperaments, [], foe({ group: "oiseaux" }))).toEqual(["nothing", 0]);
    expect(meeting(temperaments, [], foe({ kind: "wolf" }))).toEqual(["nothing", 0]);
  });
});

describe("Préjugé (Cible)", () => {
  it("costs 10 Sociabilité, and makes noise on a failure, but never a blow", () => {
    expect([40, 41, 100].map((roll) => meeting("Préjugé (félins)", [roll]))).toEqual([
      ["nothing", 10],
      ["display", 10],
      ["display", 10],
    ]);
    expect(exchange(PLAIN, { temperaments: "Préjugé (félins)" }).wounds).toBe(7);
  });
});

describe("Haine (Cible)", () => {
  const temperaments = "Haine (félins)";

  it("attacks at once, with no test, and with +1 DR", () => {
    expect([meeting(temperaments, []), exchange(PLAIN, { temperaments }).wounds]).toEqual([["attack", 0], 8]);
  });

  it("is immune to that group's fear and threats, and to no other's", () => {
    const [hater, plain] = [fighter({ temperaments }), fighter()];
    const [cat, bird] = ["felins", "oiseaux"].map((group) => foe({ group, temperaments: "Terreur (3)" }));
    expect([isAfraidOf(hater, cat), isAfraidOf(hater, bird), isAfraidOf(plain, cat)]).toEqual([false, true, true]);
    expect([display(bout([]), cat, hater), display(bout([]), bird, hater)]).toEqual([false, true]);
  });
});

describe("Peur (Indice)", () => {
  const fearsome = { temperaments: "Peur (3)" };

  it("lasts until an extended test of Calme has gathered the index", () => {
    const [one, source] = [fighter(), foe(fearsome)];
    const stillAfraid = [25, 55, 31, 31].map((roll) => {
      faceDread(bout([roll]), one, source);
      return isAfraidOf(one, source);
    });
    expect(stillAfraid).toEqual([true, true, true, false]);
  });

  it("costs 1 DR against the source", () => {
    expect(exchange(PLAIN, {}, fearsome).wounds).toBe(6);
  });

  it("takes a test to approach the source", () => {
    const placeAfter = (dice, source) => {
      const one = fighter();
      takeTurn(bout(dice), one, foe({ x: 4, ...source }));
      return one.spot.x;
    };
    expect([placeAfter([90, 41], fearsome), placeAfter([90, 40], fearsome), placeAfter([], {})]).toEqual([0, 1, 1]);
  });

  it("has no hold on the immune, on one as fearsome, or on its own species", () => {
    const others = [{ immunities: ["fear"] }, fearsome, { kind: "lynx" }, { temperaments: "Peur (2)" }];
    expect(others.map((other) => isAfraidOf(fighter(other), foe(fearsome)))).toEqual([false, false, false, true]);
  });
});

describe("Terreur (Indice)", () => {
  it("gives as many Brisé as its index and the negative DR at the first meeting, and then acts as a fear", () => {
    const [one, source] = [fighter(), foe({ temperaments: "Terreur (2)" })];
    faceDread(bout([75]), one, source);
    expect([one.temper.broken, isAfraidOf(one, source)]).toEqual([5, true]);
    one.temper.broken = 0;
    for (const roll of [99, 21]) faceDread(bout([roll]), one, source);
    expect([one.temper.broken, isAfraidOf(one, source)]).toEqual([0, false]);
  });

  it("gives none on a passed test, and neither does a mere fear", () => {
    const brokenBy = (temperaments, roll) => {
      const one = fighter();
      faceDread(bout([roll]), one, foe({ temperaments }));
      return one.temper.broken;
    };
    expect([brokenBy("Terreur (2)", 40), brokenBy("Peur (2)", 75)]).toEqual([0, 0]);
  });
});

describe("Frénésie", () => {
  function afterATurn(temperaments, dice) {
    const [one, target] = [fighter({ temperaments }), foe()];
    takeTurn(bout(dice), one, target);
    return { one, wounds: target.temper.wounds };
  }

  it("takes a test of Force Mentale, and gives a free attack and +1 to the bonus of Force", () => {
    expect(afterATurn("Frénésie", [40, ...PLAIN, ...PLAIN]).wounds).toBe(16);
    expect([afterATurn("Frénésie", [41, ...PLAIN]).wounds, afterATurn("", PLAIN).wounds]).toEqual([7, 7]);
  });

  it("is immune to the other psychologies, and never flees", () => {
    const { one } = afterATurn("Frénésie, Préjugé (félins), Vice (friandises)", [40, ...PLAIN, ...PLAIN]);
    const source = foe({ temperaments: "Terreur (3)" });
    holdFirm(bout([100]), one);
    faceDread(bout([100]), one, source);
    expect([one.temper.broken, isAfraidOf(one, source), reactTo(bout([100]), one, source)]).toEqual([
      0,
      false,
      "nothing",
    ]);
    expect([tempt(bout([100]), one), display(bout([]), source, one)]).toEqual([false, false]);
  });

  it("ends in Exténué, which bars another", () => {
    const { one } = afterATurn("Frénésie", [40, ...PLAIN, ...PLAIN]);
    endFrenzy(bout([]), one);
    takeTurn(bout(PLAIN), one, foe());
    expect([one.temper.isFrenzied, targetOf(bout([]), one, "combat")]).toEqual([false, 40]);
  });
});

describe("Vice (Cible)", () => {
  it("tests against a temptation, then gorges until Inconscient, at −20 Sociabilité", () => {
    const one = fighter({ temperaments: "Vice (friandises)" });
    expect([tempt(bout([40]), one), one.temper.sulk]).toEqual([false, 0]);
    expect(tempt(bout([41]), one)).toBe(true);
    expect(one.temper).toMatchObject({ unconsciousUntil: 130, sulk: 20, indulgedAt: 100 });
  });

  it("takes 20 more off its tests for each day without, down to −60", () => {
    const one = fighter({ temperaments: "Vice (friandises)" });
    one.temper.indulgedAt = 0;
    const targets = [0.9, 1, 2, 3, 9].map((days) => targetOf({ tick: days * TICKS_PER_DAY }, one, "combat"));
    expect(targets).toEqual([50, 30, 10, -10, -10]);
  });
});
