import { firstLevels } from "@builazoo/shared/catalog/facilities";
import { emptyPlot } from "@builazoo/shared/rules/land/layout";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { BROAD_DAY, daylightAt } from "../src/render/outdoors/daylight.ts";
import { SceneryOrders } from "../src/scenes/zoo/scenery/scenery-orders.ts";

describe("daylight", () => {
  const channelsAt = (tick) => [16, 8, 0].map((shift) => (daylightAt(tick).tint >> shift) & 255);

  it("leaves noon as it is drawn", () => {
    expect(daylightAt(12 * TICKS_PER_HOUR)).toEqual(BROAD_DAY);
  });

  it("is warm at dawn and dusk, and blue with the lamps lit at night", () => {
    const isWarm = (hour) => channelsAt(hour * TICKS_PER_HOUR)[0] > channelsAt(hour * TICKS_PER_HOUR)[2];
    expect([2, 7, 20, 23].map(isWarm)).toEqual([false, true, true, false]);
    expect(daylightAt(23 * TICKS_PER_HOUR).lamps).toBe(1);
  });

  it("never jumps, not even at midnight", () => {
    const steps = Array.from({ length: TICKS_PER_DAY }, (_, tick) =>
      channelsAt(tick).map((value, channel) => Math.abs(value - channelsAt(tick + 1)[channel])),
    );
    expect(Math.max(...steps.flat())).toBeLessThanOrEqual(2);
  });
});

describe("orders for scenery", () => {
  function workshop(plot = emptyPlot()) {
    const [asked, delivered, pending] = [[], [], []];
    const orders = new SceneryOrders(
      (order) => {
        asked.push(order.season);
        return new Promise((resolve) => pending.push(() => resolve({ order })));
      },
      ({ order }) => delivered.push(order.season),
    );
    const place = (season, levels = {}) => orders.place({ plot, season, levels: { ...firstLevels(), ...levels } });
    const finishDrawing = () => {
      pending.shift()();
      return new Promise(setImmediate);
    };
    return { plot, orders, asked, delivered, place, finishDrawing };
  }

  it("skip to the newest, and drop what is stale", async () => {
    const { asked, delivered, place, finishDrawing } = workshop();
    for (const season of ["spring", "summer", "autumn"]) place(season);
    await finishDrawing();
    await finishDrawing();
    expect(asked).toEqual(["spring", "autumn"]);
    expect(delivered).toEqual(["autumn"]);
  });

  it("are drawn again for a building's level, but not for the truck's", async () => {
    const { asked, place, finishDrawing } = workshop();
    place("spring");
    await finishDrawing();
    place("spring", { truck: 2 });
    expect(asked.length).toBe(1);
    place("spring", { lab: 2 });
    expect(asked.length).toBe(2);
  });

  it("deliver nothing once cancelled, and serve the next scene of that plot at once", async () => {
    const first = workshop();
    first.place("spring");
    first.orders.cancel();
    await first.finishDrawing();
    const second = workshop(first.plot);
    second.place("spring");
    expect([first.delivered, second.asked, second.delivered]).toEqual([[], [], ["spring"]]);
  });
});
