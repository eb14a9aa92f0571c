import { randomUUID } from "node:crypto";
import { FAREWELL_TICKS } from "@builazoo/shared/rules/animals/animal";
import { dirtLevel, FILTHY } from "@builazoo/shared/rules/land/hygiene";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { takeOffGrounds } from "../../src/sim/animals/placement.ts";
import { sendTruck } from "../../src/sim/market/inputs.ts";
import { noteNews } from "../../src/sim/owner/notices.ts";
import { markLeaving, markPresent, noticesToReport } from "../../src/sim/owner/presence.ts";
import { catchUp } from "../../src/zoos/lifecycle/catch-up.ts";
import {
  AUTUMN_NOON,
  addLion,
  addPen,
  addStillLion,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
  refusalOf,
} from "../support/zoo.ts";

const leftZoo = () => emptyZoo({ presentUntil: AUTUMN_NOON });

/** These zoos are never stored, so all their notices are still with them. */
function comeBack(zoo, hours = 0) {
  const notices = zoo.newNotices.map(({ event }, index) => ({ id: index + 1, event }));
  markPresent(zoo, zoo.worldTick + hours * TICKS_PER_HOUR, notices.slice(notices.length - noticesToReport(zoo)));
  return zoo.report;
}

/** It loses 5 health an hour. */
function addColdLion(zoo, health) {
  return addStillLion(zoo, addPen(zoo, "steppe").tiles[0], { health, hunger: 25 });
}

describe("the shelter", () => {
  it("takes a failing animal under 30 health, and nothing changes there until it is brought back", () => {
    const zoo = leftZoo();
    const lion = addColdLion(zoo, 60);
    expect(live(zoo, 12)).toMatchObject([
      { type: "animal_sick" },
      { type: "animal_sheltered", animal_id: lion.id, cause: "cold" },
    ]);
    expect(lion.health).toBeCloseTo(29.95, 1);
    const sheltered = structuredClone(lion);
    expect(live(zoo, 100)).toEqual([]);
    expect(lion).toEqual(sheltered);

    order(zoo, "leave_shelter", { animal_id: lion.id });
    live(zoo, 10);
    expect(lion).toMatchObject({ place: "reception", health: expect.closeTo(sheltered.health + 10) });
    expect(refusalOf(zoo, "leave_shelter", { animal_id: lion.id })).toBe("not_sheltered");
  });

  it("takes an animal at hunger 100, and hands it back fed", () => {
    const zoo = leftZoo();
    const lion = addStillLion(zoo, { x: 14, y: 11 }, { hunger: 99 });
    expect(ofType(live(zoo, 1), "animal_sheltered")).toMatchObject([{ cause: "hunger" }]);
    expect([lion.hunger, lion.health > 90]).toEqual([100, true]);
    order(zoo, "leave_shelter", { animal_id: lion.id });
    expect(lion.hunger).toBe(30);
  });

  it("leaves alone a weak animal that is recovering", () => {
    const zoo = leftZoo();
    addLion(zoo, firstPen(zoo), { health: 10 });
    expect(live(zoo, 5)).toEqual([]);
  });

  it("opens only when the owner's presence runs out", () => {
    const zoo = leftZoo();
    const lion = addColdLion(zoo, 29);
    comeBack(zoo, 5);
    live(zoo, 5);
    expect(lion).toMatchObject({ place: "pen", health: expect.closeTo(4) });
    live(zoo, 1 / 60);
    expect(lion).toMatchObject({ place: "shelter", health: expect.closeTo(4) });
  });

  it("earns nothing", () => {
    const [zoo, bare] = [leftZoo(), leftZoo()];
    addColdLion(zoo, 29).rarity = 5;
    for (const each of [zoo, bare]) live(each, 48);
    expect([zoo.admitted, zoo.takings.donations]).toEqual([bare.admitted, 0]);
  });

  it("can be turned off by the host", () => {
    const zoo = leftZoo();
    addColdLion(zoo, 60);
    expect(live(zoo, 24, { shelter: false }).at(-1)).toMatchObject({ type: "animal_died", cause: "cold" });
  });
});

describe("an absence", () => {
  it("ages an adult by 5 days at most, and does not lengthen its rest after a birth", () => {
    const zoo = leftZoo();
    const tiger = addLion(zoo, firstPen(zoo), { type: "tiger", age: 5000, restedAt: 5000 + 35 * TICKS_PER_DAY });
    live(zoo, 24 * 35 - 1);
    expect([tiger.age, tiger.restedAt - tiger.age]).toEqual([5000 + 5 * TICKS_PER_DAY, 60]);
    comeBack(zoo, 1);
    live(zoo, 1);
    expect([tiger.age, tiger.restedAt - tiger.age]).toEqual([5060 + 5 * TICKS_PER_DAY, 0]);
  });

  it.each([true, false])("announces an elder's end, which waits for its owner (shelter: %s)", (shelter) => {
    const zoo = leftZoo();
    const elder = addLion(zoo, firstPen(zoo), { type: "tiger", age: 99_000, lifespan: 100_000 });
    expect(live(zoo, 24 * 100, { shelter })).toMatchObject([{ type: "farewell_due", animal_id: elder.id }]);
    expect(comeBack(zoo, 11).events).toMatchObject([{ type: "farewell_due" }]);
    expect(live(zoo, 48)).toEqual([]);
    comeBack(zoo, 1);
    expect(live(zoo, 1)).toMatchObject([{ type: "animal_died", cause: "old_age", tick: zoo.worldTick }]);
  });
});

describe("an abandoned zoo", () => {
  it("rests after 20 days, eating and earning nothing, and wakes when its owner is back", () => {
    const zoo = leftZoo();
    addLion(zoo, firstPen(zoo), { type: "tiger" });
    live(zoo, 24 * 20);
    const resting = structuredClone(zoo);
    live(zoo, 24 * 30);
    expect(zoo).toEqual({ ...resting, worldTick: AUTUMN_NOON + 50 * TICKS_PER_DAY });
    expect(comeBack(zoo, 1).ticks).toBe(20 * TICKS_PER_DAY);
    live(zoo, 1);
    expect(zoo.tick).toBe(20 * TICKS_PER_DAY + 60);
  });

  it("hatches its eggs, raises its babies, researches and restocks on the world's clock while it rests", () => {
    const zoo = emptyZoo({ presentUntil: AUTUMN_NOON - 20 * TICKS_PER_DAY, coins: 1000 });
    for (let count = 0; count < 4; count++) order(zoo, "buy_egg");
    for (const egg of zoo.animals) Object.assign(egg, { type: "lion", colorId: zoo.region });
    order(zoo, "start_research", { project: "heater" });

    live(zoo, 24 * 365 * 60);
    expect(zoo.newNotices.map(({ tick, event }) => `${event.type} after ${(tick - AUTUMN_NOON) / 60}`)).toEqual([
      ...Array(3).fill("animal_hatched after 2"),
      "animal_hatched after 4",
      "research_done after 5",
    ]);
    expect(zoo.animals).toMatchObject(Array(4).fill({ place: "pen", age: 3 * TICKS_PER_DAY }));
    expect([zoo.lab.eggs, zoo.tick]).toEqual([4, 0]);
  });

  it("takes in the animal of an order that is filled while it rests, and raises it in a pen", () => {
    const zoo = emptyZoo({ presentUntil: AUTUMN_NOON - 20 * TICKS_PER_DAY });
    const animal = takeOffGrounds(zoo, addLion(zoo, undefined, { age: 0 }));
    sendTruck(zoo, { offerId: randomUUID(), dueAt: AUTUMN_NOON + 90, animal });
    live(zoo, 24);
    expect(zoo.newNotices).toMatchObject([{ tick: AUTUMN_NOON + 90, event: { type: "animal_delivered" } }]);
    expect(zoo.animals).toMatchObject([{ id: animal.id, place: "pen", age: TICKS_PER_DAY - 90 }]);
  });
});

describe("the return report", () => {
  it("tells the time, the visitors, the coins, and what is worth telling, in order", async () => {
    const zoo = leftZoo();
    const { offer_id } = order(zoo, "list_animal", { animal_id: addLion(zoo).id, price: 20 }).answer;
    addLion(zoo, undefined, { age: 100_000 - FAREWELL_TICKS - 1, lifespan: 100_000 });
    addLion(zoo, undefined, { type: "rabbit", age: 0, incubation: 4 });
    for (const x of [14, 15]) addStillLion(zoo, { x, y: 11 });
    const cold = addColdLion(zoo, 60);
    order(zoo, "start_research", { project: "heater" });
    comeBack(zoo);
    const { coins } = zoo;

    live(zoo, 8);
    const letter = { dueTick: zoo.worldTick, message: { type: "offer_sold", offer_id, proceeds: 19 } };
    await catchUp(zoo, zoo.worldTick, [letter], { shelter: true });
    expect(zoo.report).toBeNull();
    expect(comeBack(zoo)).toMatchObject({
      ticks: 8 * 60,
      visitors: zoo.admitted,
      coins: zoo.coins - coins,
      coins_by_reason: { sale: 19, visitors: zoo.takings.visitors },
      untold: 0,
      events: [
        { type: "farewell_due" },
        { type: "animal_hatched" },
        { type: "animal_born" },
        { type: "research_done", project: "heater" },
        { type: "animal_sheltered", animal_id: cold.id, name: cold.name },
        { type: "offer_sold", proceeds: 19 },
      ],
    });
  });

  it("is not made for an owner who never left, nor for a quiet absence under 12 hours", () => {
    const zoo = leftZoo();
    comeBack(zoo, 5);
    order(zoo, "buy_egg");
    live(zoo, 4.9);
    expect(comeBack(zoo)).toBeNull();
    live(zoo, 11.9);
    expect(comeBack(zoo)).toBeNull();
  });

  it("adds each absence to one that is unread, and starts afresh once it is dismissed", () => {
    const zoo = Object.assign(leftZoo(), { ticketQueue: 100 });
    function researchWhileAway(project) {
      order(zoo, "start_research", { project });
      live(zoo, 6);
      return comeBack(zoo);
    }
    researchWhileAway("heater");
    expect(researchWhileAway("cooler")).toMatchObject({
      ticks: 12 * 60,
      visitors: zoo.admitted,
      coins: zoo.coins - 150 - zoo.takings.research,
      coins_by_reason: { visitors: zoo.takings.visitors },
      events: [{ project: "heater" }, { project: "cooler" }],
    });
    order(zoo, "dismiss_report");
    expect(zoo.report).toBeNull();
    expect(researchWhileAway("taiga")).toMatchObject({ ticks: 6 * 60, events: [{ project: "taiga" }] });
  });

  it("itemises what cities, buyers and the host paid, and not what the owner spent before leaving", () => {
    const zoo = leftZoo();
    order(zoo, "upgrade", { facility: "truck" });
    noteNews(zoo, [
      { type: "contract_filled", coins: 50 },
      { type: "contract_filled", coins: 160 },
      { type: "breeder_paid", coins: 5 },
      { type: "wanted_expired", refund: 40 },
      { type: "coins_granted", coins: 7 },
    ]);
    const { coins, coins_by_reason } = comeBack(zoo);
    expect([coins, coins_by_reason]).toEqual([262, { contracts: 210, breeder_shares: 5, refund: 40, grant: 7 }]);
  });

  it("keeps the latest 60 events, and counts the others", () => {
    const zoo = leftZoo();
    const sales = Array.from({ length: 140 }, (_, proceeds) => ({ type: "offer_sold", proceeds }));
    for (const some of [sales.slice(0, 70), sales.slice(70)]) {
      noteNews(zoo, some);
      comeBack(zoo);
    }
    expect(zoo.report).toMatchObject({ events: sales.slice(80), untold: 80 });
  });
});

describe("an absence", () => {
  it("is reported without what the owner watched before leaving, and whole when a hidden page closes", () => {
    const zoo = emptyZoo();
    noteNews(zoo, [{ type: "coins_granted", coins: 1 }]);
    markLeaving(zoo);
    noteNews(zoo, [{ type: "coins_granted", coins: 2 }]);
    markLeaving(zoo);
    expect(comeBack(zoo)).toMatchObject({ coins: 2, events: [{ coins: 2 }] });
  });

  it("leaves a pen a little soiled, where as long a stay leaves it filthy", () => {
    const dirtIn = (zoo) => {
      addLion(zoo, firstPen(zoo));
      addLion(zoo, firstPen(zoo));
      live(zoo, 10 * 24);
      return dirtLevel(Math.max(...zoo.dirt));
    };
    expect([dirtIn(leftZoo()), dirtIn(emptyZoo())]).toEqual([1, FILTHY]);
  });

  it("runs down the delay before a bought animal can be sold, even while the zoo rests", () => {
    const zoo = leftZoo();
    live(zoo, 21 * 24);
    const lion = Object.assign(addLion(zoo), { listableAt: zoo.tick + 2 * TICKS_PER_DAY });
    live(zoo, 47);
    expect(refusalOf(zoo, "list_animal", { animal_id: lion.id, price: 12 })).toBe("recently_bought");
    live(zoo, 1);
    expect(order(zoo, "list_animal", { animal_id: lion.id, price: 12 })).toMatchObject({ ok: true });
  });
});
