import { randomUUID } from "node:crypto";
import { MARKET_BAND, TREATMENT } from "@builazoo/shared/economy";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { renownFor, stallPlaces, TOP_RANK } from "@builazoo/shared/rules/renown";
import { beforeEach, describe, expect, it } from "vitest";
import { addLion, addPen, emptyZoo, live, order, refusalOf } from "../support/zoo.ts";

let zoo;
let pen;
let lion;

beforeEach(() => {
  zoo = emptyZoo();
  [pen] = terrainOf(zoo.plot).pens;
  lion = addLion(zoo, pen, { health: 60, hunger: 30 });
});

function orderLion(type, fields) {
  return order(zoo, type, { animal_id: lion.id, ...fields });
}

function expectRefusal(code, type, fields) {
  const subject = type.startsWith("buy_") ? {} : { animal_id: lion.id };
  expect(refusalOf(zoo, type, { ...subject, ...fields })).toBe(code);
}

describe("care", () => {
  it("takes 20 hunger away for 1 coin", () => {
    orderLion("feed_animal");
    expect([lion.hunger, lion.activity, zoo.coins, zoo.takings.food]).toEqual([10, "eat", 149, -1]);
  });

  it("gives 10 health for its price", () => {
    orderLion("heal_animal");
    expect([lion.health, zoo.coins, zoo.takings.care]).toEqual([70, 150 - TREATMENT.price, -TREATMENT.price]);
  });

  it("does not charge for healing a healthy animal", () => {
    lion.health = 100;
    expectRefusal("not_hurt", "heal_animal");
  });

  it.each(["feed_animal", "heal_animal", "build_pen", "buy_egg"])("refuses %s to an empty purse", (type) => {
    zoo.coins = 0;
    expectRefusal("not_enough_coins", type);
  });

  it.each([["feed_animal"], ["heal_animal"], ["move_animal", { x: 11, y: 9 }]])(
    "refuses %s for an egg",
    (type, tile) => {
      const { animal_id } = order(zoo, "buy_egg").answer;
      expectRefusal("still_an_egg", type, { animal_id, ...tile });
    },
  );

  it("knows no animal of another zoo", () => {
    expectRefusal("unknown_animal", "release_animal", { animal_id: randomUUID() });
  });

  it("releases an animal for nothing", () => {
    orderLion("release_animal");
    expect([zoo.animals, zoo.coins]).toEqual([[], 150]);
  });
});

describe("moving", () => {
  it("puts the animal on the tile, even in a pen that does not suit it", () => {
    const [tile] = addPen(zoo, "taiga").tiles;
    orderLion("move_animal", tile);
    expect(lion).toMatchObject({ ...tile, place: "pen" });
  });

  it.each([
    ["a path", { x: 9, y: 10 }],
    ["a fence", { x: 10, y: 8 }],
    ["a feeder", { x: 12, y: 9 }],
    ["nowhere", { x: 200, y: 200 }],
  ])("refuses %s", (_where, tile) => {
    expectRefusal("not_a_pen", "move_animal", tile);
  });

  it("keeps at the reception an animal that its owner put there, and settles any other", () => {
    orderLion("move_animal", { x: 12, y: 17 });
    const arrival = addLion(zoo);
    expect(live(zoo, 1)).toMatchObject([{ type: "animal_settled", animal_id: arrival.id }]);
    expect([lion.place, arrival.place]).toEqual(["reception", "pen"]);
  });

  it("takes a baby to the nursery while it has a place, and no adult", () => {
    const babies = [1, 2, 3, 4].map(() => addLion(zoo, pen, { age: 0 }));
    expectRefusal("not_a_baby", "send_to_nursery");
    for (const { id } of babies.slice(0, 3)) order(zoo, "send_to_nursery", { animal_id: id });
    expectRefusal("nursery_full", "send_to_nursery", { animal_id: babies[3].id });
    expect(babies.map(({ place }) => place)).toEqual(["nursery", "nursery", "nursery", "pen"]);
  });

  it("refuses a seventh animal to a pen", () => {
    const other = addPen(zoo, "savanna");
    for (let count = 0; count < 6; count++) addLion(zoo, other);
    expectRefusal("pen_full", "move_animal", other.tiles[0]);
  });
});

describe("building a pen", () => {
  it("gives an animal of an odd colour that ground, and a thermostat for its species", () => {
    const blue = addLion(zoo, undefined, { colorId: 10, health: 60 });
    order(zoo, "build_pen", { animal_id: blue.id });
    // 30 for the pen and 20 for the heater, and 12 for each of the two, which the zoo has not researched.
    expect([blue.place, zoo.coins]).toEqual(["pen", 150 - 74]);
    expect(zoo.plot.thermostats).toMatchObject([{ kind: "heater", level: 2 }]);
    live(zoo, 1);
    expect(blue.health).toBeCloseTo(63);
  });

  it("never builds over an animal", () => {
    for (let count = 0; count < 5; count++) addLion(zoo, addPen(zoo, "savanna"));
    expectRefusal("plot_full", "build_pen");
  });
});

describe("listing", () => {
  it("takes any price in the market's band, and nothing beyond", () => {
    expectRefusal("price_out_of_band", "list_animal", { price: MARKET_BAND.max + 1 });
    expect(orderLion("list_animal", { price: MARKET_BAND.min }).ok).toBe(true);
    expect(order(zoo, "list_animal", { animal_id: addLion(zoo).id, price: MARKET_BAND.max }).ok).toBe(true);
  });

  it("takes the animal out of reach, and gives it back unchanged", () => {
    const { offer_id } = orderLion("list_animal", { price: 10 }).answer;
    expectRefusal("animal_away", "feed_animal");
    live(zoo, 10);
    order(zoo, "cancel_offer", { offer_id });
    expect(zoo.animals).toMatchObject([{ id: lion.id, health: 60, hunger: 30, age: lion.age, place: "pen" }]);
  });

  it("does not lift a bar on breeding", () => {
    orderLion("allow_breeding", { allowed: false });
    order(zoo, "cancel_offer", orderLion("list_animal", { price: 10 }).answer);
    expect(zoo.animals).toMatchObject([{ id: lion.id, isBarred: true }]);
  });

  it.each([1, TOP_RANK])("fills the places of a stall of rank %i, and no more", (rank) => {
    zoo.renown = renownFor(rank);
    for (let count = 0; count < stallPlaces(rank); count++) {
      expect(order(zoo, "list_animal", { animal_id: addLion(zoo).id, price: 10 }).ok).toBe(true);
    }
    expectRefusal("too_many_offers", "list_animal", { price: 10 });
  });

  it("counts listed animals toward the 60 that a zoo may own", () => {
    orderLion("list_animal", { price: 10 });
    for (let count = 0; count < 59; count++) addLion(zoo);
    expectRefusal("zoo_full", "buy_egg");
    expectRefusal("zoo_full", "buy_offer", { offer_id: randomUUID(), price: 10 });
  });
});
