import { improved, qualitiesIn } from "@builazoo/shared/catalog/items";
import { QUALITIES } from "@builazoo/shared/rulebook/labels";
import { describe, expect, it } from "vitest";
import { notices, stepIn } from "../../src/sim/temperaments/rescue.ts";
import { inOrderOfActing, takeTurn } from "../../src/sim/temperaments/round.ts";
import { armour, bout, exchange, fighter, foe, gun, weapon, woundsBy } from "./duel.ts";

/** An attack at 3 DR on the limbs, with 4 on the units die, against a defence at 0. */
const PLAIN = [24, 56];
const far = { x: 3 };
const wearing = (points, quality) => ({ armour: [armour(points, quality)] });
const holding = (quality) => ({ weapon: weapon(quality) });

/** Whether it fires or strikes on each of its turns. */
function turnsWith(arm, dicePerTurn, target = foe(far)) {
  const shooter = fighter({ weapon: arm });
  return dicePerTurn.map((dice) => takeTurn(bout(dice), shooter, target));
}

function placeInOrder(quality, initiative) {
  const [armed, other] = [fighter(holding(quality)), foe()];
  armed.nature.characteristics.initiative = initiative;
  return inOrderOfActing([other, armed]).indexOf(armed);
}

/** Each is tried on the same dice with the quality and without it: [as typed, the trial, with, without]. */
const TRIALS = [
  ["À Enroulement", (q) => woundsBy(q, [24, 29]), 5, 0],
  [
    "À Explosion (2)",
    (q) => {
      const others = [5, 6].map((x) => foe({ role: "bystander", x }));
      const { wounds } = exchange([24], { weapon: gun(`Immobilisante, ${q}`) }, far, { others });
      return [wounds, ...others.flatMap(({ temper }) => [temper.wounds, temper.entangledBy])];
    },
    [7, 7, 30, 0, 0],
    [7, 0, 0, 0, 0],
  ],
  [
    "À Poudre noire",
    (q) => [61, 60].map((calm) => exchange([80, calm], { weapon: gun(q) }, far).defender.temper.broken),
    [1, 0],
    [0, 0],
  ],
  [
    "À Répétition (3)",
    (q) => turnsWith(gun(q), Array(5).fill([80])),
    [true, true, true, false, true],
    [true, false, true, false, true],
  ],
  [
    "Assommante",
    (q) =>
      [
        [20, 56, 11, 61],
        [20, 56, 61, 11],
        [24, 56, 11, 61],
      ].map((dice) => exchange(dice, holding(q)).defender.temper.stunned),
    [1, 0, 0],
    [0, 0, 0],
  ],
  ["Défensive", (q) => woundsBy("", PLAIN, holding(q)), 6, 7],
  ["Dévastatrice", (q) => [woundsBy(q, [28, 56]), woundsBy(q, [21, 56])], [12, 7], [7, 7]],
  ["Empaleuse", (q) => [woundsBy(q, [20, 56]), woundsBy(q, [60, 96])], [12, 7], [7, 7]],
  [
    "Immobilisante",
    (q) => {
      const { attacker, defender } = exchange(PLAIN, holding(q));
      return [[41, 11], [11, 41], PLAIN].map((dice) => takeTurn(bout(dice), defender, attacker));
    },
    [false, false, true],
    [true, true, true],
  ],
  [
    "Incassable",
    (q) => {
      const { attacker } = exchange([45, 22], holding(q), holding("Piège-lame"));
      const { defender } = exchange(PLAIN, holding("Taille"), holding(`Protectrice (2), ${q}`));
      return ["weapon" in attacker.wear, attacker.temper.disarmedUntil, defender.wear.weapon];
    },
    [true, 103, 0],
    [false, 100 + 3 * 24 * 60, 1],
  ],
  ["Percutante", (q) => [woundsBy(q, PLAIN), woundsBy(q, [20, 56])], [11, 17], [7, 7]],
  [
    "Perforante",
    (q) => [false, true].map((isMetal) => woundsBy(q, PLAIN, { armour: [armour(3, "", { isMetal })] })),
    [7, 5],
    [4, 4],
  ],
  ["Perturbante", (q) => exchange(PLAIN, holding(q)).defender.spot.x, 4, 1],
  [
    "Piège-lame",
    (q) =>
      [22, 23].map((parry) => {
        const { attacker } = exchange([45, parry], {}, holding(q));
        const next = foe();
        takeTurn(bout(PLAIN), attacker, next);
        return next.temper.wounds;
      }),
    [3, 7],
    [7, 7],
  ],
  ["Pistolet", (q) => exchange(PLAIN, { weapon: gun(q) }).wounds, 7, 3],
  ["Pointue", (q) => [woundsBy(q, PLAIN), woundsBy(q, [64, 96])], [8, 7], [7, 7]],
  ["Précise", (q) => woundsBy(q, PLAIN), 8, 7],
  [
    "Protectrice (2)",
    (q) => [woundsBy("", PLAIN, holding(q)), exchange([24, 11], { weapon: gun() }, { ...far, ...holding(q) }).wounds],
    [5, 0],
    [7, 7],
  ],
  [
    "Rapide",
    (q) => [placeInOrder(q, 10), woundsBy(q, PLAIN), woundsBy(q, PLAIN, holding("Rapide"))],
    [0, 8, 7],
    [1, 7, 7],
  ],
  [
    "Taille",
    (q) => {
      const { wear } = exchange(PLAIN, holding(q), wearing(2)).defender;
      return woundsBy("", PLAIN, { ...wearing(2), wear });
    },
    6,
    5,
  ],

  [
    "Dangereuse",
    (q) =>
      [
        [69, 11],
        [92, 11],
        [29, 11],
        [68, 11],
      ].map((dice) => exchange(dice, holding(q)).attacker.temper.wounds),
    [9, 2, 0, 0],
    [0, 0, 0, 0],
  ],
  [
    "Épuisante",
    (q) =>
      [true, false].map((isFirstRound) => woundsBy(`Percutante, Dévastatrice, ${q}`, [28, 56], {}, { isFirstRound })),
    [20, 7],
    [20, 20],
  ],
  ["Imprécise", (q) => woundsBy(q, PLAIN), 6, 7],
  ["Inoffensive", (q) => [woundsBy(q, PLAIN, wearing(2)), woundsBy(q, PLAIN, wearing(9))], [3, 0], [5, 1]],
  ["Lente", (q) => [placeInOrder(q, 90), woundsBy(q, PLAIN)], [1, 6], [0, 7]],
  [
    "Recharge (3)",
    (q) => turnsWith(gun(q), [[80], [31], [41], [80]]),
    [true, false, false, true],
    [true, false, true, false],
  ],

  ["Flexible", (q) => woundsBy("", PLAIN, { armour: [armour(1, q), armour(2, "", { id: "outer" })] }), 4, 5],
  [
    "Impénétrable",
    (q) => [woundsBy("", [11, 46], wearing(2, q)), woundsBy("", [22, 56], wearing(2, q))],
    [5, 10],
    [10, 10],
  ],
  [
    "Partielle",
    (q) => [PLAIN, [23, 56], [11, 46]].map((dice) => woundsBy("", dice, wearing(2, q))),
    [7, 5, 12],
    [5, 5, 10],
  ],
  [
    "Points faibles",
    (q) =>
      [
        ["Empaleuse", 22],
        ["", 22],
        ["Empaleuse", 24],
      ].map(([arm, roll]) => woundsBy(arm, [roll, 56], wearing(2, q))),
    [12, 10, 5],
    [10, 10, 5],
  ],
  [
    "% en discretion",
    (q) =>
      [30, 31].map((stealth) => {
        const aggressor = foe();
        stepIn(bout([stealth, 24]), fighter({ role: "keeper", ...wearing(1, q) }), aggressor);
        return aggressor.temper.daze;
      }),
    [7, 0],
    [7, 7],
  ],
  [
    "% en perception",
    (q) => [50, 51].map((roll) => notices(bout([roll]), fighter(wearing(1, q)))),
    [true, false],
    [true, true],
  ],
];

describe("a quality", () => {
  it.each(TRIALS)("%s has its effect", (typed, trial, withIt, without) => {
    expect(trial(typed)).toEqual(withIt);
    expect(trial("")).toEqual(without);
    expect(withIt).not.toEqual(without);
  });

  it("is tried, each of the 32", () => {
    expect(TRIALS.map(([typed]) => typed.replace(/ \(\d\)/, "")).sort()).toEqual(Object.values(QUALITIES).sort());
  });

  it.each([
    ["Inoffensive", "Dévastatrice"],
    ["Inoffensive", "Percutante"],
    ["Lente", "Rapide"],
    ["Imprécise", "Précise"],
  ])("%s wins over %s, whichever is added to the other", (flaw, asset) => {
    expect(improved(weapon(flaw), qualitiesIn(asset))).toEqual(weapon(flaw));
    expect(improved(weapon(asset), qualitiesIn(flaw))).toEqual(weapon(flaw));
  });

  it("Protectrice (1) stops no shot", () => {
    expect(exchange([24], { weapon: gun() }, { ...far, ...holding("Protectrice (1)") }).wounds).toBe(7);
  });
});

describe("the worked example", () => {
  it("of the thrusting sword: criticals on 10, 20, 30, 11, 22 and 33, first to strike, and −10 to parry", () => {
    const sword = "Empaleuse, Rapide";
    const upTo39 = Array.from({ length: 39 }, (_, index) => index + 1);
    const isCritical = (roll) => woundsBy(sword, [roll, 96]) - woundsBy("", [Math.floor(roll / 10) * 10 + 9, 96]) === 6;
    expect(upTo39.filter(isCritical)).toEqual([10, 11, 20, 22, 30, 33]);
    expect([placeInOrder(sword, 1), woundsBy(sword, PLAIN)]).toEqual([0, 8]);
  });

  it("of the cudgel: armour doubled, no least wound, and Sonné on the head", () => {
    const cudgel = "Inoffensive, Assommante";
    expect(woundsBy(cudgel, PLAIN, wearing(2))).toBe(3);
    expect(exchange([20, 56, 11, 61], holding(cudgel), wearing(4)).defender.temper).toMatchObject({
      wounds: 0,
      stunned: 1,
    });
  });

  it("of the repeating pistol: six shots, and Brisé for a missed target that fails Calme at +20", () => {
    const pistol = gun("À Répétition 6, À Poudre noire");
    const target = foe(far);
    const shots = turnsWith(pistol, [...Array(5).fill([80, 60]), [80, 61], []], target);
    expect([shots, target.temper.broken]).toEqual([[...Array(6).fill(true), false], 1]);
  });

  it("of the mail shirt: worn under other armour, and deaf to odd criticals", () => {
    const mailed = { armour: [armour(2, "Flexible, Impénétrable"), armour(1, "", { id: "outer" })] };
    expect([PLAIN, [33, 66], [22, 56]].map((dice) => woundsBy("", dice, mailed))).toEqual([4, 4, 9]);
  });

  it("of the shield: 2 points everywhere, +1 DR, and a defence against shots", () => {
    const shielded = { shield: weapon("Protectrice 2, Défensive", { id: "shield" }) };
    expect([20, 24, 25].map((roll) => woundsBy("", [roll, 56], shielded))).toEqual([4, 4, 4]);
    expect(exchange([24, 31], { weapon: gun() }, { ...far, ...shielded }).wounds).toBe(0);
  });
});
