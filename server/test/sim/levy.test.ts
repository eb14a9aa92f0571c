import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { payLevy } from "../../src/sim/systems/levy.ts";
import { emptyZoo, live, watch } from "../support/zoo.ts";

describe("the levy", () => {
  it.each([
    [150, 0],
    [10_000, 0],
    [10_019, 0],
    [10_020, 1],
    [30_000, 1000],
  ])("on a purse of %i is %i: 5%% of what is above 10,000, rounded down", (coins, levy) => {
    const zoo = emptyZoo({ coins, worldTick: TICKS_PER_DAY });
    payLevy(zoo);
    expect([zoo.coins, zoo.takings.levy + levy]).toEqual([coins - levy, 0]);
  });

  it("is taken at each midnight of the world's clock, and at no other time", () => {
    const zoo = emptyZoo({ coins: 30_000 });
    const levied = watch(zoo, 48, () => [zoo.worldTick, zoo.takings.levy]);
    const changes = levied.filter(([, total], index) => total !== (levied[index - 1]?.[1] ?? 0));
    expect(changes.map(([tick]) => tick / TICKS_PER_DAY)).toEqual([15, 16]);
  });

  it("spares a zoo that rests", () => {
    const zoo = emptyZoo({ coins: 30_000, worldTick: 30 * TICKS_PER_DAY, presentUntil: 0 });
    live(zoo, 48);
    expect(zoo.coins).toBe(30_000);
  });
});
