import { randomUUID } from "node:crypto";
import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import { EGG_COSTS, RESEARCH_PRICES, SHOP_SALES, TICKET_PRICES, UPGRADE_PRICES } from "@builazoo/shared/economy";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { biomeAt, Cover, coverAt } from "@builazoo/shared/rules/land/plot";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { rollLootEgg } from "../../src/sim/animals/loot.ts";
import { dirtOn } from "../../src/sim/land/grounds.ts";
import { walkwaysOf } from "../../src/sim/land/walkways.ts";
import { sendTruck } from "../../src/sim/market/inputs.ts";
import { addLion, addPen, emptyZoo, firstPen, live, ofType, order, priceOf, refusalOf, watch } from "../support/zoo.ts";

function zooWith(facility, level) {
  const zoo = emptyZoo({ coins: 100_000 });
  while (zoo.levels[facility] < level) priceOf(zoo, "upgrade", { facility });
  return zoo;
}

/** What `measure` finds at each of a facility's four levels. */
const byLevel = (facility, measure) => [1, 2, 3, 4].map((level) => measure(zooWith(facility, level)));

const ticksUntil = (zoo, hours, type) => watch(zoo, hours, (events) => ofType(events, type).length).indexOf(1) + 1;

describe("an upgrade", () => {
  it.each(FACILITY_NAMES)("of the %s costs each level's price, up to its top level", (facility) => {
    const prices = Object.values(UPGRADE_PRICES[facility]);
    const zoo = zooWith(facility, 1);
    expect(prices.map(() => priceOf(zoo, "upgrade", { facility }))).toEqual(prices);
    expect(refusalOf(zoo, "upgrade", { facility })).toBe("top_level");
  });

  it.each(FACILITY_NAMES)("of the %s is refused to a thin purse", (facility) => {
    expect(refusalOf(emptyZoo({ coins: UPGRADE_PRICES[facility][2] - 1 }), "upgrade", { facility })).toBe(
      "not_enough_coins",
    );
  });
});

describe("the truck", () => {
  it("gains a slot at each level", () => {
    const slots = byLevel("truck", (zoo) => {
      while (order(zoo, "buy_offer", { offer_id: randomUUID(), price: 10 }).ok) {
        sendTruck(zoo, { offerId: randomUUID(), dueAt: zoo.worldTick + 10, animal: rollLootEgg(zoo, "local") });
      }
      return zoo.trips.length;
    });
    expect(slots).toEqual([3, 4, 5, 6]);
  });
});

describe("the reception", () => {
  it("nurses those that wait there faster at each level", () => {
    const healths = byLevel("reception", (zoo) => {
      const penguin = addLion(zoo, undefined, { type: "penguin", health: 50 });
      live(zoo, 2);
      return penguin.health;
    });
    expect(healths).toEqual([52, 56, 62, 70].map((health) => expect.closeTo(health)));
  });

  it("takes more for a ticket at each level", () => {
    const entries = byLevel("reception", (zoo) => {
      live(Object.assign(zoo, { gateQueue: 3, ticketQueue: 1 }), 1);
      return zoo.takings.visitors;
    });
    expect(entries).toEqual(Object.values(TICKET_PRICES));
  });
});

describe("the nursery", () => {
  it("hatches an egg sooner at each level", () => {
    const ticks = byLevel("nursery", (zoo) => order(zoo, "buy_egg") && ticksUntil(zoo, 3, "animal_hatched"));
    expect(ticks).toEqual([120, 60, 40, 30]);
  });

  it("hatches more at once at each level, while the others wait their turn", () => {
    const hatched = byLevel("nursery", (zoo) => {
      for (let count = 0; count < 10; count++) addLion(zoo, undefined, { incubation: 60, age: 0 });
      return Math.max(...watch(zoo, 1, (events) => ofType(events, "animal_hatched").length));
    });
    expect(hatched).toEqual([3, 5, 7, 9]);
  });

  it("raises a baby in fewer hours at each level than the 72 that it takes in a pen", () => {
    function hoursToGrow(zoo, inNursery = true) {
      const baby = addLion(zoo, firstPen(zoo), { type: "tiger", age: 0 });
      if (inNursery) order(zoo, "send_to_nursery", { animal_id: baby.id });
      const hours = ticksUntil(zoo, 72, "animal_grown") / 60;
      expect(baby).toMatchObject({ place: "pen", health: 100 });
      return hours;
    }
    expect([hoursToGrow(emptyZoo(), false), ...byLevel("nursery", hoursToGrow)]).toEqual([72, 36, 24, 18, 12]);
  });
});

describe("the lab", () => {
  it("makes 4 eggs a real day at its first level and 8 at its last, up to its stock", () => {
    const output = byLevel("lab", (zoo) => {
      zoo.presentUntil = zoo.worldTick;
      while (zoo.lab.eggs > 0) priceOf(zoo, "buy_egg");
      expect(refusalOf(zoo, "buy_egg")).toBe("lab_empty");
      zoo.animals = [];
      return [TICKS_PER_REAL_DAY - 1, 1, 9 * TICKS_PER_REAL_DAY].map((ticks) => live(zoo, ticks / 60) && zoo.lab.eggs);
    });
    expect([output[0], output[3]]).toEqual([
      [3, 4, 4],
      [7, 8, 9],
    ]);
  });

  it.each(["exotic", "rare"])(
    "uses more of its stock for an egg that is %s, and says so when it has too little",
    (kind) => {
      const { stock } = EGG_COSTS[kind];
      const zoo = emptyZoo({ coins: 1000, researched: [`${kind}_eggs`], lab: { eggs: 2 * stock - 1, work: 0 } });
      priceOf(zoo, "buy_egg", { kind });
      expect(order(zoo, "buy_egg", { kind })).toMatchObject({
        code: "lab_empty",
        message: `It takes ${stock} of the lab's eggs, and the lab has ${stock - 1}.`,
      });
      expect(order(zoo, "buy_egg").ok).toBe(true);
    },
  );

  it("sells exotic and then rare eggs once they are researched, in that order", () => {
    const zoo = zooWith("lab", 1);
    expect(refusalOf(zoo, "start_research", { project: "rare_eggs" })).toBe("not_researched");
    for (const [kind, hours] of [
      ["exotic", 18],
      ["rare", 60],
    ]) {
      zoo.lab.eggs = EGG_COSTS[kind].stock;
      expect(priceOf(zoo, "start_research", { project: `${kind}_eggs` })).toBe(RESEARCH_PRICES[`${kind}_eggs`]);
      live(zoo, hours - 1 / 60);
      expect(refusalOf(zoo, "buy_egg", { kind })).toBe("not_researched");
      live(zoo, 1 / 60);
      expect(priceOf(zoo, "buy_egg", { kind })).toBe(EGG_COSTS[kind].price);
    }
  });
});

describe("research", () => {
  it("is done sooner at each level", () => {
    const ticks = byLevel("research", (zoo) => {
      order(zoo, "start_research", { project: "heater" });
      return ticksUntil(zoo, 6, "research_done");
    });
    expect(ticks).toEqual([300, 150, 100, 60]);
  });

  it("takes one project at a time, paid for and not yet known", () => {
    const zoo = emptyZoo({ coins: 24 });
    expect(refusalOf(zoo, "start_research", { project: "heater" })).toBe("not_enough_coins");
    expect(refusalOf(zoo, "start_research", { project: "savanna" })).toBe("already_researched");
    expect(priceOf(zoo, "start_research", { project: "taiga" })).toBe(10);
    expect(refusalOf(zoo, "start_research", { project: "moor" })).toBe("research_busy");
  });
});

describe("the shop", () => {
  function takingsPerPasser(zoo) {
    for (let count = 0; count < 6; count++) addLion(zoo, firstPen(zoo), { rarity: 5 }).isBarred = true;
    const passers = new Set();
    zoo.ticketQueue = 1e6;
    watch(zoo, 24 * 12, () => {
      for (const { number, hasPassedShop } of zoo.visitors) if (hasPassedShop) passers.add(number);
    });
    return zoo.takings.shop / passers.size;
  }

  it("earns more from each visitor who passes with a ticket, at each level", () => {
    const expected = Object.values(SHOP_SALES).map(({ souvenir, percent }) => (souvenir * percent) / 100);
    const ratios = byLevel("shop", takingsPerPasser).map((takings, level) => takings / expected[level]);
    for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
  });

  it("earns nothing where no path passes it", () => {
    const zoo = emptyZoo({ ticketQueue: 1e6 });
    order(zoo, "move_building", { kind: "shop", x: 0, y: 0 });
    live(zoo, 24 * 5);
    expect([zoo.admitted > 50, zoo.takings.shop]).toEqual([true, 0]);
  });
});

describe("the plot", () => {
  it.each([
    [2, 37, 22, 8, 80],
    [3, 37, 29, 12, 100],
    [4, 46, 29, 15, 120],
    [5, 46, 36, 20, 140],
  ])("grows at level %d to %d by %d, for %d pens and %d animals", (level, width, height, pens, animals) => {
    const zoo = zooWith("plot", level);
    expect([zoo.plot.width, zoo.plot.height, freePenSites(zoo.plot).length + 1]).toEqual([width, height, pens]);
    while (zoo.animals.length < animals - 1) addLion(zoo);
    expect([order(zoo, "buy_egg").ok, order(zoo, "buy_egg").code]).toEqual([true, "zoo_full"]);
  });

  it.each([2, 3, 4, 5])("grows to level %d with its paths joined up, and moves nothing", (level) => {
    const zoo = zooWith("plot", level - 1);
    while (freePenSites(zoo.plot).length > 0) addLion(zoo, addPen(zoo, "outback", { kind: "heater", level: 2 }));
    live(zoo, 3);
    const before = structuredClone(zoo);
    expect(order(zoo, "upgrade", { facility: "plot" }).events).toEqual([]);

    const inland = tilesIn({ x: 0, y: 0, width: before.plot.width - 1, height: before.plot.height - 1 });
    const survey = (each) =>
      inland.map(({ x, y }) => [coverAt(each.plot, x, y), biomeAt(each.plot, x, y), dirtOn(each, { x, y })]);
    expect(survey(zoo)).toEqual(survey(before));
    const { feeders, thermostats, buildings } = before.plot;
    expect(zoo).toMatchObject({ animals: before.animals, plot: { feeders, thermostats, buildings } });
    expect(walkwaysOf(zoo.plot).paths).toHaveLength(zoo.plot.covers.filter((cover) => cover === Cover.path).length);
  });
});
