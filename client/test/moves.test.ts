import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { SPECIES, SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { suits } from "@builazoo/shared/rules/land/housing";
import { describe, expect, it, vi } from "vitest";
import { addLion, addPen, emptyZoo, firstPen } from "../../server/test/support/zoo.ts";
import { cautionOn, planBatch } from "../src/state/bulk.ts";
import { breedOf, penOf } from "../src/state/condition.ts";
import { mixingBy } from "../src/state/enmity.ts";
import { explain, hazardsOf } from "../src/state/hazards.ts";
import { moveInto } from "../src/state/remedies.ts";
import { estateOf } from "./estate.ts";

vi.mock("../src/i18n/language.ts", () => import("./english.ts"));

const PENGUIN = { type: "penguin", colorId: SPECIES.penguin.nativeBiome };
const kindsOf = (hazards) => hazards.map(({ kind }) => kind);

describe("the warning on a move", () => {
  it("names the heat that would kill before the fear", () => {
    const zoo = emptyZoo();
    addLion(zoo, firstPen(zoo), { name: "Rex" });
    const { id } = addLion(zoo, undefined, { ...PENGUIN, name: "Pip" });
    const estate = estateOf(zoo);
    const hazards = hazardsOf(mixingBy([moveInto(firstPen(zoo), { id })], estate), estate);
    expect(kindsOf(hazards)).toEqual(["deadly_heat", "ground", "fear"]);
    expect(explain(hazards)).toMatch(/^The heat would kill Pip within hours\. .* Pip \(Penguin\) and Rex \(Lion\)/);
  });

  it("says when the harm is for another season", () => {
    const zoo = emptyZoo();
    addPen(zoo, "marsh");
    addLion(zoo, undefined, { colorId: 7 });
    const estate = estateOf(zoo);
    const pen = estate.terrain.pens.find(({ biomes }) => biomes[0] === 7);
    expect(kindsOf(hazardsOf([{ animal: estate.animals[0], pen }], estate))).toEqual(["winter"]);
  });

  it("has a reason exactly when an empty pen does not suit the animal", () => {
    const zoo = emptyZoo();
    for (const ground of ["ice_floe", "meadow", "desert"]) addPen(zoo, ground);
    zoo.plot = { ...zoo.plot, feeders: zoo.plot.feeders.slice(0, -1) };
    addLion(zoo);
    const estate = estateOf(zoo);
    const animals = SPECIES_IDS.flatMap((type) =>
      BIOMES.map(({ id }) => ({ ...estate.animals[0], type, color_id: id })),
    );
    for (const pen of estate.terrain.pens) {
      const disagrees = (animal) => suits(pen, breedOf(animal)) === hazardsOf([{ animal, pen }], estate).length > 0;
      expect(animals.filter(disagrees)).toEqual([]);
    }
  });
});

describe("an action on many animals", () => {
  function plan(zoo, action, favourites = []) {
    const estate = estateOf(zoo);
    const chosen = action ?? penOf({ x: 11, y: 9 }, estate);
    const batch = planBatch(chosen, estate.animals, estate, { priceOf: () => 10, places: 5, favourites });
    return [batch.intentions.length, cautionOn(chosen, batch, estate.animals, estate)];
  }

  it("counts the harm among those that would move, and moves first those that the pen suits", () => {
    const zoo = emptyZoo();
    for (let count = 0; count < 5; count++) addLion(zoo, undefined, { colorId: 10 });
    for (let count = 0; count < 4; count++) addLion(zoo);
    expect(plan(zoo)).toEqual([6, "There is room for only 6. That pen would harm 2 of the 6: wrong ground."]);
  });

  it("says that it parts a pair, unless the two move together", () => {
    const zoo = emptyZoo();
    const pen = addPen(zoo, "savanna");
    const [a, b] = [addLion(zoo, pen), addLion(zoo, pen)];
    [a.partnerId, b.partnerId] = [b.id, a.id];
    expect(plan(zoo)).toEqual([2, ""]);
    for (let count = 0; count < 5; count++) addLion(zoo, firstPen(zoo));
    expect(plan(zoo)).toEqual([1, expect.stringMatching(/It parts .+ and .+, who are a pair\.$/)]);
  });

  it("does not count those that are in the pen already", () => {
    const zoo = emptyZoo();
    for (const pen of [firstPen(zoo), firstPen(zoo), undefined]) addLion(zoo, pen, PENGUIN);
    expect(plan(zoo)).toEqual([
      1,
      "Only 1 would move: the rest are there already, or are eggs. That pen would harm it: deadly heat, wrong ground.",
    ]);
  });

  it("neither sells nor releases a favourite, and marks only those that need it", () => {
    const zoo = emptyZoo();
    const [{ id }] = [addLion(zoo), addLion(zoo), addLion(zoo)];
    expect(["sell", "release", "favour", "unfavour"].map((action) => plan(zoo, action, [id]))).toEqual([
      [2, "1 favourite is left out."],
      [2, "1 favourite is left out."],
      [2, ""],
      [1, ""],
    ]);
  });
});
