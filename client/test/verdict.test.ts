import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { SPECIES, SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { describe, expect, it } from "vitest";
import { addLion, addPen, emptyZoo, firstPen, order } from "../../server/test/support/zoo.ts";
import { verdictOn } from "../src/state/verdict.ts";

const native = (type) => ({ type, colorId: SPECIES[type].nativeBiome });
const LION = native("lion");

/** The zoos here start with one pen, of savanna, and know how to make no other. */
function verdictIn({ plot, animals }, breed) {
  return verdictOn(breed, { terrain: terrainOf(plot), animals, researched: ["savanna"] });
}

function zooWithLions(count) {
  const zoo = emptyZoo();
  for (let added = 0; added < count; added++) addLion(zoo, firstPen(zoo));
  return zoo;
}

describe("the verdict on an offer", () => {
  it("finds no fault where a suitable pen has room and company", () => {
    expect(verdictIn(zooWithLions(1), LION)).toEqual({});
  });

  it("says that a social animal needs a companion", () => {
    expect(verdictIn(emptyZoo(), LION)).toEqual({ company: "alone" });
  });

  it("says that a solitary animal would be crowded by two of its kind, and not by one", () => {
    const type = SPECIES_IDS.find((id) => SPECIES[id].socialNeed !== "social" && SPECIES[id].idealTemperature === 2);
    const zoo = emptyZoo();
    addLion(zoo, firstPen(zoo), { type });
    expect(verdictIn(zoo, { ...LION, type })).toEqual({});
    addLion(zoo, firstPen(zoo), { type });
    expect(verdictIn(zoo, { ...LION, type })).toEqual({ company: "crowded" });
  });

  it("says that the pens are full, and that a new one would part it from its kind", () => {
    const zoo = zooWithLions(firstPen(emptyZoo()).capacity);
    expect(verdictIn(zoo, LION)).toEqual({ lack: "room", cure: { kind: "pen", price: 30 }, company: "apart" });
  });

  it("blames the heat, and prices a pen of a ground that is not researched", () => {
    expect(verdictIn(emptyZoo(), native("penguin"))).toEqual({
      lack: "heat",
      cure: { kind: "pen", price: 42 },
      company: "alone",
    });
  });

  it("blames the climate when each pen is too hot or too cold", () => {
    const zoo = emptyZoo();
    addPen(zoo, "ice_floe");
    const temperate = SPECIES_IDS.find((id) => SPECIES[id].idealTemperature === 0);
    expect(verdictIn(zoo, native(temperate)).lack).toBe("climate");
  });

  it("blames the lack of a pen, and then the cold", () => {
    const zoo = emptyZoo();
    order(zoo, "clear_area", { x: 10, y: 8, width: 8, height: 6 });
    expect(verdictIn(zoo, LION).lack).toBe("no_pen");
    addPen(zoo, "ice_floe");
    expect(verdictIn(zoo, LION).lack).toBe("cold");
  });

  it("blames the ground when only a pen that is too cold has the right one", () => {
    const zoo = emptyZoo();
    addPen(zoo, "ice_floe");
    expect(verdictIn(zoo, { ...LION, colorId: biomeNamed("ice_floe").id }).lack).toBe("ground");
  });

  it("blames a missing feeder, and prices that and not a pen", () => {
    const zoo = emptyZoo();
    expect(verdictIn({ ...zoo, plot: { ...zoo.plot, feeders: [] } }, LION)).toEqual({
      lack: "feeder",
      cure: { kind: "feeder", price: 6 },
      company: "alone",
    });
  });

  it("prices no pen when the plot has no room for one", () => {
    const zoo = zooWithLions(1);
    while (freePenSites(zoo.plot).length > 0) addLion(zoo, addPen(zoo, "savanna"));
    expect(verdictIn(zoo, native("penguin"))).toEqual({ lack: "heat", company: "alone" });
  });
});
