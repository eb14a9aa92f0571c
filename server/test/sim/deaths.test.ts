import { ALERTS, alertOf } from "@builazoo/shared/protocol/alerts";
import { describe, expect, it } from "vitest";
import { publicScores } from "../../src/sim/owner/scores.ts";
import {
  addLion,
  addPen,
  addStillLion,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
  UNFED,
  watch,
} from "../support/zoo.ts";

/** Each sets one animal, in full health unless it says otherwise, on the way to that death. */
const FATES = {
  // Hungry already, so that it dies before its pen is dirty enough to make it ill.
  hunger: (zoo) => addLion(Object.assign(zoo, UNFED), firstPen(zoo), { type: "tiger", hunger: 60 }),
  cold: (zoo) => addLion(zoo, addPen(zoo, "steppe"), { type: "tiger" }),
  heat: (zoo) => addLion(zoo, firstPen(zoo), { type: "penguin" }),
  habitat: (zoo) => addLion(zoo, addPen(zoo, "jungle"), { type: "tiger" }),
  solitude(zoo) {
    // Without a keeper to sweep the pen, an illness would finish it first.
    order(zoo, "hire_keeper");
    order(zoo, "set_orders", { feed: false, clean: true, heal_under: 0 });
    return addLion(zoo, firstPen(zoo));
  },
  illness(zoo) {
    zoo.dirt.fill(80);
    return addLion(zoo, firstPen(zoo), { health: 15 });
  },
  old_age: (zoo) => addLion(zoo, firstPen(zoo), { age: 900, adultAge: 100, lifespan: 1000 }),
};

/** Every event up to the first death, with the hour at which it came. */
function untilDeath(zoo) {
  const events = [];
  for (let tick = 1; tick < 10 * 24 * 60 && events.at(-1)?.type !== "animal_died"; tick++) {
    events.push(...live(zoo, 1 / 60).map((event) => ({ ...event, hour: tick / 60 })));
  }
  return events;
}

describe("a death", () => {
  it.each([
    ["hunger", 20, [14, 7]],
    ["cold", 15, [10, 5]],
    ["heat", 15, [10, 5]],
    ["habitat", 15, [10, 5]],
    ["solitude", 15, [10, 5]],
    ["illness", 10, [7, 4]],
    ["old_age", 5, [4, 2]],
  ])("by %s takes %d attractiveness, which comes back over three days", (cause, penalty, fading) => {
    const zoo = emptyZoo();
    // The nursery keeps it well and on show, whatever the purse holds.
    const star = addLion(zoo, undefined, { type: "rabbit", rarity: 5, age: 0, adultAge: 1_000_000 });
    order(zoo, "send_to_nursery", { animal_id: star.id });
    const { id } = FATES[cause](zoo);

    expect(untilDeath(zoo).at(-1)).toMatchObject({ type: "animal_died", animal_id: id, cause });
    expect(zoo.animals).toEqual([star]);
    for (const left of [penalty, ...fading, 0]) {
      expect(publicScores(zoo).attractiveness).toBe(25 - left);
      live(zoo, 24);
    }
  });

  it.each(Object.keys(FATES).filter((cause) => cause !== "old_age"))(
    "by %s is announced with its cause, more than an hour and a half before",
    (cause) => {
      const zoo = emptyZoo();
      FATES[cause](zoo);
      const events = untilDeath(zoo);
      const alert = events.find((event) => alertOf(event) === "ANIMAL_SICK" && event.cause === cause);
      expect(events.at(-1).hour - alert.hour).toBeGreaterThan(1.5);
    },
  );

  it("is announced again when an animal is moved from one danger to another", () => {
    const zoo = emptyZoo();
    const lion = addLion(zoo, addPen(zoo, "jungle"), { health: 45 });
    expect(live(zoo, 1)).toMatchObject([{ type: "animal_sick", cause: "habitat" }]);
    order(zoo, "move_animal", { animal_id: lion.id, ...addPen(zoo, "ice_floe").tiles[0] });
    expect(untilDeath(zoo)).toMatchObject([
      { type: "animal_sick", cause: "cold" },
      { type: "animal_died", cause: "cold" },
    ]);
  });

  it("comes after 24 hours at hunger 100, however often the animal is healed", () => {
    const zoo = emptyZoo();
    const tiger = addStillLion(zoo, { x: 14, y: 11 }, { type: "tiger", hunger: 100 });
    const deaths = watch(zoo, 24, (events) => {
      tiger.health = 100;
      return ofType(events, "animal_died");
    });
    expect(deaths.findIndex(([death]) => death?.cause === "hunger") + 1).toBe(24 * 60);
  });

  it("is put down to what took most health in the last 24 hours, not to the last blow", () => {
    const zoo = emptyZoo();
    const lion = addLion(zoo, addPen(zoo, "jungle"), { health: 40 });
    live(zoo, 10);
    order(zoo, "move_animal", { animal_id: lion.id, ...addPen(zoo, "ice_floe").tiles[0] });
    expect(untilDeath(zoo).at(-1)).toMatchObject({ cause: "habitat" });
  });

  it("is not put down to a harm of more than 24 hours ago", () => {
    const zoo = emptyZoo();
    const tiger = addLion(zoo, addPen(zoo, "jungle"), { type: "tiger" });
    live(zoo, 20);
    order(zoo, "move_animal", { animal_id: tiger.id, x: 12, y: 17 });
    live(zoo, 25);
    tiger.health = 5;
    order(zoo, "move_animal", { animal_id: tiger.id, ...addPen(zoo, "steppe").tiles[0] });
    expect(untilDeath(zoo).at(-1)).toMatchObject({ cause: "cold" });
  });

  it("gives 20 stress at once to congeners within 5 tiles, and to no other", () => {
    const zoo = emptyZoo();
    addPen(zoo, "savanna");
    addStillLion(zoo, { x: 16, y: 9 }, { age: 999, lifespan: 1000 });
    const others = [
      addStillLion(zoo, { x: 21, y: 12 }),
      addStillLion(zoo, { x: 22, y: 9 }),
      addStillLion(zoo, { x: 15, y: 9 }, { type: "tiger" }),
    ];
    live(zoo, 1 / 60);
    expect(others.map(({ stress }) => stress)).toEqual([20, 0, 0]);
  });
});

describe("the alerts", () => {
  it("have their original French texts and levels", () => {
    expect(Object.entries(ALERTS).map(([id, { level, fr }]) => [id, level, fr])).toEqual([
      ["ANIMAL_HUNGRY", "warning", "Un animal a faim !"],
      ["ANIMAL_SICK", "alert", "Un animal est malade."],
      ["ANIMAL_DEAD", "critical", "Un animal est mort."],
      ["ANIMAL_BORN", "info", "Un bébé est né !"],
      ["ANIMAL_CLASH", "alert", "Des animaux se battent !"],
    ]);
  });

  it("follow a starving animal: hungry from 50 and every 6 hours, then sick, then dead", () => {
    const zoo = emptyZoo();
    FATES.hunger(zoo).hunger = 47.99;
    const events = untilDeath(zoo);
    expect([...new Set(events.map(alertOf))]).toEqual(["ANIMAL_HUNGRY", "ANIMAL_SICK", "ANIMAL_DEAD"]);
    expect(ofType(events, "animal_hungry").map(({ hour }) => Math.round(hour))).toEqual([1, 7, 13, 19, 25]);
  });

  it("greet a birth and a hatching", () => {
    const zoo = emptyZoo();
    for (const x of [14, 15]) addStillLion(zoo, { x, y: 11 });
    order(zoo, "buy_egg");
    const greeted = live(zoo, 3).filter((event) => alertOf(event) === "ANIMAL_BORN");
    expect(greeted.map(({ type }) => type).sort()).toEqual(["animal_born", "animal_hatched"]);
  });
});
