import { SPECIES } from "@builazoo/shared/catalog/species";
import { restTicks } from "@builazoo/shared/rules/animals/breeding";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { birthsToBeFairlySure, isCross, meetsAim } from "@builazoo/shared/rules/planner/plan";
import { planBreeding } from "@builazoo/shared/rules/planner/search";
import { describe, expect, it } from "vitest";
import { createEgg } from "../../server/src/sim/animals/loot.ts";
import { diceFrom } from "../../server/src/sim/dice.ts";
import { bearFromStud } from "../../server/src/sim/market/studs.ts";
import { grow } from "../../server/src/sim/systems/growth.ts";
import { advance, USUAL_RULES } from "../../server/src/sim/tick.ts";
import { addLion, addPen, emptyZoo, order, seedNumbered } from "../../server/test/support/zoo.ts";
import { ownStock } from "../src/state/breeding/stock.ts";
import { estateOf } from "./estate.ts";

const SAVANNA = 2;
let count = 0;

function stock(rarity, colorId = SAVANNA, changes = {}) {
  const line = { id: `animal ${count++}`, parentIds: [], grandparentIds: [] };
  return { ...line, rarity, colorId, mutationFactor: 0.1, source: "own", readyIn: 0, price: 0, ...changes };
}

const planFor = (leastRarity, colorId, ...animals) =>
  planBreeding(animals, { goal: { colorId, leastRarity }, reproductionScore: 40 });

describe("the planner", () => {
  it("takes the likeliest pair, with the odds that the game rolls", () => {
    const [a, b] = [stock(3), stock(2)];
    const { crosses } = planFor(3, SAVANNA, stock(2, 5), b, a);
    expect(crosses).toMatchObject([{ aim: { colorId: SAVANNA, leastRarity: 3 } }]);
    expect(new Set(crosses[0].parents)).toEqual(new Set([a, b]));
    // Half start from three stars, of which 3% fall, and 7% of the others rise. 97% keep their parents' colour.
    expect(crosses[0].chance).toBeCloseTo((0.5 * 0.97 + 0.5 * 0.07) * 0.97);
    expect(birthsToBeFairlySure(crosses[0].chance)).toBe(4);
  });

  it("never crosses kin, two studs, or colours that no pen can hold together", () => {
    const mother = stock(3);
    const stud = { source: "stud", price: 20 };
    expect(planFor(1, null, mother, stock(3, SAVANNA, { grandparentIds: [mother.id] }))).toBeUndefined();
    expect(planFor(1, null, stock(3, SAVANNA, stud), stock(3, SAVANNA, stud))).toBeUndefined();
    expect(planFor(1, null, mother, stock(3, SAVANNA + 7))).toBeUndefined();
    expect(planFor(1, null, mother, stock(3, SAVANNA + 7, stud))).toMatchObject({ coins: 20 });
    // Their young could reach four stars, but have no mate that is not kin.
    expect(planFor(4, null, stock(2), stock(2))).toBeUndefined();
  });

  it("chains crosses to bring a colour and stars together, each after those that it needs", () => {
    const { crosses, ticks } = planFor(5, 4, stock(1, 4), stock(5), stock(5), stock(5));
    expect(crosses.map(({ aim }) => aim)).toEqual([3, 4, 5].map((leastRarity) => ({ colorId: 4, leastRarity })));
    expect(crosses.map(({ parents }) => crosses.indexOf(parents.find(isCross)))).toEqual([-1, 0, 1]);
    expect(ticks).toBeCloseTo(crosses.reduce((sum, cross) => sum + cross.ticks, 0));
  });

  it("buys or hires where that saves much time, and not where it saves little", () => {
    const own = [stock(4), stock(4)];
    const offer = (rarity, price) => stock(rarity, SAVANNA, { source: "offer", price });
    expect(planFor(5, null, ...own, offer(5, 300)).coins).toBe(300);
    expect(planFor(4, null, ...own, offer(5, 300)).coins).toBe(0);
  });
});

describe("the planner's estimates, against seeded play by the real rules", () => {
  const PLAYS = 150;
  const AGELESS = { age: 1e8, lifespan: 1e9 };

  /** Rests and childhoods are leapt over by the game's own `grow`, as in a zoo that rests. Courtships are ticked. */
  function waitUntilReady(zoo, parents, earliest) {
    const waits = parents.map((animal) => Math.max(animal.restedAt, animal.adultAge) - animal.age);
    const ticks = Math.max(0, earliest - zoo.worldTick, ...waits);
    grow(zoo, { ticks, terrain: terrainOf(zoo.plot), events: [] });
    zoo.worldTick += ticks;
  }

  /** Makes each cross until its baby is born, and lets the other babies go. */
  function follow(zoo, { crosses }, stud) {
    const babies = new Map();
    const start = zoo.worldTick;
    const spent = { coins: 0, births: 0 };
    let studRestedAt = 0;
    for (const cross of crosses) {
      const own = cross.parents.flatMap(
        (parent) => babies.get(parent) ?? zoo.animals.find(({ id }) => id === parent.id) ?? [],
      );
      if (own.length === 2) order(zoo, "pair_animals", { animal_id: own[0].id, partner_id: own[1].id });
      while (!babies.has(cross)) {
        waitUntilReady(zoo, own, own.length === 1 ? studRestedAt : 0);
        const { length } = zoo.animals;
        if (own.length === 1) {
          bearFromStud(zoo, own[0], stud);
          studRestedAt = zoo.worldTick + restTicks(stud.rarity);
          spent.coins += stud.fee;
        }
        while (zoo.animals.length === length) advance(zoo, zoo.worldTick + 5, USUAL_RULES);
        const baby = Object.assign(zoo.animals.at(-1), { lifespan: AGELESS.lifespan });
        spent.births++;
        if (meetsAim(cross.aim, baby)) babies.set(cross, baby);
        else order(zoo, "release_animal", { animal_id: baby.id });
      }
      for (const { id } of own) order(zoo, "release_animal", { animal_id: id });
    }
    return { ...spent, ticks: zoo.worldTick - start };
  }

  it.for([
    [
      "one cross of its own",
      { leastRarity: 3, colorId: 3 },
      [
        [2, 3],
        [3, SAVANNA],
      ],
      undefined,
      1,
    ],
    [
      "a chain of its own",
      { leastRarity: 4, colorId: 3 },
      [
        [2, 3],
        [4, SAVANNA],
        [4, SAVANNA],
      ],
      undefined,
      2,
    ],
    [
      "a chain through a stud",
      { leastRarity: 4, colorId: 3 },
      [
        [4, SAVANNA],
        [4, SAVANNA],
      ],
      [2, 3],
      2,
    ],
  ])("hold for %s", ([, goal, genes, studGenes, steps]) => {
    const template = emptyZoo({ coins: 1e6, presentUntil: 1e9 });
    addPen(template, "savanna");
    order(template, "set_standing_orders", { ...template.desk.standing_orders, bar_newborns: true });
    for (const [rarity, colorId] of genes)
      addLion(template, undefined, { ...AGELESS, rarity, colorId }).isBarred = true;
    const stud = studGenes && {
      ...createEgg(template, SPECIES.lion, ...studGenes),
      ...AGELESS,
      incubation: 0,
      fee: 25,
    };
    const hired = stud ? [stock(...studGenes, { id: stud.id, source: "stud", price: stud.fee })] : [];
    const plan = planBreeding(
      [...ownStock(estateOf(template).animals, { species: "lion" }, template.worldTick), ...hired],
      {
        goal,
        reproductionScore: estateOf(template).zoo.reproduction,
      },
    );
    expect(plan.crosses).toHaveLength(steps);

    const plays = Array.from({ length: PLAYS }, (_, seed) => {
      const animals = structuredClone(template.animals);
      return follow(
        {
          ...structuredClone({ ...template, plot: 0 }),
          plot: template.plot,
          animals,
          dice: diceFrom(seedNumbered(seed)),
        },
        plan,
        stud,
      );
    });
    const births = plan.crosses.reduce((sum, { chance }) => sum + 1 / chance, 0);
    for (const [figure, estimate] of Object.entries({ births, ticks: plan.ticks, coins: plan.coins })) {
      const mean = plays.reduce((sum, play) => sum + play[figure], 0) / PLAYS;
      // Two and a half standard errors of so many plays.
      expect(Math.abs(mean - estimate), figure).toBeLessThanOrEqual(0.2 * estimate);
    }
  });
});
