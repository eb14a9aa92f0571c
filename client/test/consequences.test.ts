import { planWorks } from "@builazoo/shared/rules/land/works";
import { describe, expect, it, vi } from "vitest";
import { emptyZoo, firstPen, order } from "../../server/test/support/zoo.ts";
import { consequencesOf } from "../src/ui/build/consequences.ts";
import { estateOf } from "./estate.ts";

vi.mock("../src/i18n/language.ts", () => import("./english.ts"));

const OUTSIDE = { x: 2, y: 2 };

function adviceOn(zoo, tool, works) {
  const estate = estateOf(zoo);
  const plan = planWorks(estate.terrain.plot, works, { researched: ["heater", "cooler"], rank: 1, owned: {} });
  return consequencesOf(tool, plan, estate).join(" ");
}

describe("before works are paid for, the player is told", () => {
  it("of a feeder that no animal could reach, or that its pen does not need", () => {
    const zoo = emptyZoo();
    const adviceAt = (tile) => adviceOn(zoo, "feeder", { type: "place_feeder", ...tile });
    expect(adviceAt(OUTSIDE)).toMatch(/outside every pen/);
    expect(adviceAt(firstPen(zoo).tiles[8])).toMatch(/a feeder already/);
    zoo.plot = { ...zoo.plot, feeders: [] };
    expect(adviceAt(firstPen(zoo).tiles[8])).toBe("");
  });

  it("of a heater or a cooler that changes nothing", () => {
    const zoo = emptyZoo();
    const { tiles, coldest, hottest } = firstPen(zoo);
    const adviceAt = (tile, kind, level) => adviceOn(zoo, kind, { type: "place_thermostat", ...tile, kind, level });
    expect(adviceAt(OUTSIDE, "heater", 3)).toMatch(/reaches no pen/);
    expect(adviceAt(tiles[8], "heater", coldest)).toMatch(/already this warm/);
    expect(adviceAt(tiles[8], "cooler", hottest)).toMatch(/already this cool/);
    expect(adviceAt(tiles[8], "heater", coldest + 1)).toBe("");
  });

  it("of the decorations that would be put away, and the beauty that goes with them", () => {
    const zoo = emptyZoo();
    order(zoo, "place_decoration", { ...OUTSIDE, kind: "oak" });
    const advice = adviceOn(zoo, "clear", { type: "clear_area", ...OUTSIDE, width: 2, height: 2 });
    expect(advice).toBe("It puts 1 decoration away. Beauty −3.");
  });
});
