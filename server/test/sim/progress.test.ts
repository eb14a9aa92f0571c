import { GOAL_IDS, GOALS } from "@builazoo/shared/catalog/goals";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { renownFor } from "@builazoo/shared/rules/renown";
import { describe, expect, it } from "vitest";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { collectSale, sendTruck } from "../../src/sim/market/inputs.ts";
import { tallyOf } from "../../src/sim/owner/progress.ts";
import { gainRenown } from "../../src/sim/owner/renown.ts";
import { babyOf } from "../../src/sim/systems/births.ts";
import {
  addLion,
  addPen,
  charter,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
  priceOf,
  refusalOf,
} from "../support/zoo.ts";

const SAVANNA = SPECIES.lion.nativeBiome;

function fetchLion(zoo, changes) {
  const animal = { ...createEgg(zoo, SPECIES.lion, 1, SAVANNA), ...changes };
  const trip = { offerId: animal.id, seller: { x: 0, y: 0 }, departedAt: zoo.worldTick, dueAt: zoo.worldTick + 5 };
  sendTruck(zoo, { ...trip, animal });
}

describe("a goal", () => {
  it("is reached by no new zoo, in any region", () => {
    for (let region = 0; region < 15; region++) {
      const zoo = newcomerZoo(charter({ region }));
      const refusals = GOAL_IDS.map((goal) => refusalOf(zoo, "claim_goal", { goal }));
      expect(new Set(refusals)).toEqual(new Set(["goal_not_reached"]));
    }
  });

  it("pays its reward once", () => {
    const zoo = emptyZoo();
    order(zoo, "feed_animal", { animal_id: addLion(zoo).id });
    expect(priceOf(zoo, "claim_goal", { goal: "first_meal" })).toBe(-5);
    expect(zoo.takings.rewards).toBe(5);
    expect(refusalOf(zoo, "claim_goal", { goal: "first_meal" })).toBe("goal_claimed");
  });

  it.each(
    Object.entries({
      first_purchase: (zoo) => fetchLion(zoo),
      first_name: (zoo) => order(zoo, "rename_animal", { animal_id: addLion(zoo).id, name: "Rex" }),
      second_pen: (zoo) => addPen(zoo, "taiga"),
      first_lab_egg: (zoo) => order(zoo, "buy_egg"),
      first_works: (zoo) => order(zoo, "build_path", { x: 2, y: 2 }),
      first_upgrade: (zoo) => order(zoo, "upgrade", { facility: "truck" }),
      first_keeper: (zoo) => order(zoo, "hire_keeper"),
      larger_plot: (zoo) => order(Object.assign(zoo, { coins: 10_000 }), "upgrade", { facility: "plot" }),
      an_epic: (zoo) => addLion(zoo, undefined, { rarity: 4 }),
      first_project(zoo) {
        order(zoo, "start_research", { project: "heater" });
        live(zoo, 5);
      },
      first_sale(zoo) {
        const { answer } = order(zoo, "list_animal", { animal_id: addLion(zoo).id, price: 12 });
        collectSale(zoo, answer.offer_id, 11);
      },
    }),
  )("%s is reached by doing what it says", (goal, reach) => {
    const zoo = emptyZoo();
    expect(refusalOf(zoo, "claim_goal", { goal })).toBe("goal_not_reached");
    reach(zoo);
    expect(priceOf(zoo, "claim_goal", { goal })).toBe(-GOALS[goal].reward);
  });

  it("counts the rank that renown gives", () => {
    const zoo = newcomerZoo(charter());
    gainRenown(zoo, renownFor(2) - 1);
    expect(refusalOf(zoo, "claim_goal", { goal: "second_rank" })).toBe("goal_not_reached");
    gainRenown(zoo, 1);
    expect(priceOf(zoo, "claim_goal", { goal: "second_rank" })).toBe(-GOALS.second_rank.reward);
  });

  it("counts babies born, and not eggs hatched", () => {
    const zoo = newcomerZoo(charter());
    const events = live(zoo, 48);
    expect(ofType(events, "animal_hatched")).toHaveLength(2);
    expect(ofType(events, "animal_born")).toHaveLength(1);
    expect(tallyOf(zoo).births).toBe(1);
  });
});

describe("the album", () => {
  it("takes a variant when its egg hatches, and keeps it when the animal has gone", () => {
    const zoo = emptyZoo();
    fetchLion(zoo, { colorId: 7, rarity: 5, incubation: 30 });
    live(zoo, 0.25);
    expect([zoo.album, tallyOf(zoo).rarity]).toEqual([{}, 0]);
    live(zoo, 0.5);
    order(zoo, "release_animal", { animal_id: zoo.animals[0].id });
    expect(zoo.album).toEqual({ lion: [7] });
  });

  it("takes a delivered animal, and each colour of a species once", () => {
    const zoo = emptyZoo();
    for (const colorId of [3, 9, 3]) fetchLion(zoo, { colorId, incubation: 0 });
    expect(zoo.album).toEqual({});
    live(zoo, 0.25);
    expect(zoo.album).toEqual({ lion: [3, 9] });
    expect(tallyOf(zoo)).toMatchObject({ species: 1, variants: 2 });
  });
});

describe("a new name", () => {
  it("is tidied, and shows in the family trees of the animal's young", () => {
    const zoo = emptyZoo();
    const [mother, father] = [addLion(zoo, firstPen(zoo)), addLion(zoo, firstPen(zoo))];
    const cub = addLion(zoo, undefined, babyOf(zoo, mother, father));
    order(zoo, "rename_animal", { animal_id: mother.id, name: "  Zoe\u0301 <b> " });
    expect(mother.name).toBe("Zoé <b>");
    expect(cub.pedigree.map(({ name }) => name)).toEqual(["Zoé <b>", father.name]);
  });

  it.each(["", "   ", "\u200b", "two\nlines", "\u202egnirts", "x".repeat(21)])("cannot be %j", (name) => {
    const zoo = emptyZoo();
    expect(() => order(zoo, "rename_animal", { animal_id: addLion(zoo).id, name })).toThrow('"name"');
  });
});
