import { randomUUID } from "node:crypto";
import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { FAREWELL_TICKS } from "@builazoo/shared/rules/animals/animal";
import { fatesOf } from "@builazoo/shared/rules/animals/surplus";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { describe, expect, it } from "vitest";
import { isPlayersOwn } from "../../src/sim/animals/names.ts";
import { takeOffGrounds } from "../../src/sim/animals/placement.ts";
import { withdrawNames } from "../../src/sim/market/inputs.ts";
import { takeBack } from "../../src/sim/market/listings.ts";
import {
  addLion,
  addPen,
  emptyZoo,
  firstPen,
  forebear,
  live,
  ofType,
  order,
  priceOf,
  refusalOf,
} from "../support/zoo.ts";

const pairOf = (a, b) => ({ animal_id: a.id, partner_id: b.id });
const penOf = (zoo, { x, y }) => groundAt(terrainOf(zoo.plot), x, y).pen;
const HEATED = { kind: "heater", level: 2 };
const ORDERS = EMPTY_DESK.standing_orders;

describe("a fixed pair", () => {
  it("breeds only with each other, among others that would", () => {
    const zoo = emptyZoo();
    const [a, b] = [1, 2, 3].map(() => addLion(zoo, firstPen(zoo)));
    order(zoo, "pair_animals", pairOf(a, b));
    const parents = [1, 2].map(() => {
      for (const lion of zoo.animals) lion.restedAt = 0;
      return ofType(live(zoo, 6), "animal_born").map(({ parent_a_id, parent_b_id }) =>
        [parent_a_id, parent_b_id].sort(),
      );
    });
    expect(parents).toEqual(Array(2).fill([[a.id, b.id].sort()]));
  });

  it("is unbarred and housed in one command, in a pen with room where both colours are at home", () => {
    const zoo = emptyZoo();
    const roomy = addPen(zoo, "steppe", HEATED).plate;
    const [a] = [1, 2, 3, 4, 5, 6].map(() => addLion(zoo, firstPen(zoo)));
    const b = Object.assign(addLion(zoo, undefined, { colorId: 5 }), { isBarred: true, isHeld: true });
    expect(ofType(order(zoo, "pair_animals", pairOf(a, b)).events, "animal_moved")).toHaveLength(2);
    expect([penOf(zoo, a).plate, penOf(zoo, b).plate, b.isBarred]).toEqual([roomy, roomy, false]);
  });

  it("breeds in a full pen, which no other two do, if its baby has a place elsewhere", () => {
    const zoo = emptyZoo();
    const [a, b] = [1, 2, 3, 4, 5, 6].map(() => addLion(zoo, firstPen(zoo)));
    order(zoo, "pair_animals", pairOf(a, b));
    expect(ofType(live(zoo, 3), "animal_born")).toEqual([]);
    const { plate } = addPen(zoo, "savanna");
    expect(ofType(live(zoo, 3), "animal_born")).toHaveLength(1);
    expect(penOf(zoo, zoo.animals.at(-1)).plate).toEqual(plate);
  });

  it("stays where it is if no pen suits both, and can have one built between its colours", () => {
    const zoo = emptyZoo({ coins: 500 });
    const [a, b, c] = [2, 8, 9].map((colorId) => addLion(zoo, undefined, { colorId }));
    expect(refusalOf(zoo, "build_pen", { animal_id: a.id, for_pair: true })).toBe("cannot_breed");
    expect(order(zoo, "pair_animals", pairOf(a, b)).events).toEqual([]);
    priceOf(zoo, "build_pen", { animal_id: a.id, for_pair: true });
    expect([penOf(zoo, a).biomes, penOf(zoo, b).biomes]).toEqual([[5], [5]]);
    expect(ofType(live(zoo, 6), "animal_born")).toHaveLength(1);
    order(zoo, "pair_animals", pairOf(a, c));
    expect(refusalOf(zoo, "build_pen", { animal_id: a.id, for_pair: true })).toBe("cannot_breed");
  });

  it("is never of kin, of two species, of an elder, of an egg or of one animal", () => {
    const zoo = emptyZoo();
    const lion = addLion(zoo);
    const others = [{ pedigree: [forebear("a", lion)] }, { type: "zebra" }, { age: 90, lifespan: 100, adultAge: 1 }];
    const refusals = [...others.map((changes) => addLion(zoo, undefined, changes)), lion].map((other) =>
      refusalOf(zoo, "pair_animals", pairOf(lion, other)),
    );
    expect(refusals).toEqual(Array(4).fill("cannot_breed"));
    expect(refusalOf(zoo, "pair_animals", pairOf(lion, addLion(zoo, undefined, { incubation: 9 })))).toBe(
      "still_an_egg",
    );
  });

  it("ends when either is paired anew, parted or leaves", () => {
    const zoo = emptyZoo();
    const [a, b, c, d] = [1, 2, 3, 4].map(() => addLion(zoo));
    for (const fields of [pairOf(a, b), pairOf(c, d), pairOf(b, c)]) order(zoo, "pair_animals", fields);
    expect([a, b, c, d].map(({ partnerId }) => partnerId)).toEqual([null, c.id, b.id, null]);
    order(zoo, "pair_animals", pairOf(a, d));
    order(zoo, "unpair_animal", { animal_id: d.id });
    order(zoo, "release_animal", { animal_id: c.id });
    expect(zoo.animals.map(({ partnerId }) => partnerId)).toEqual([null, null, null]);
  });
});

describe("standing orders", () => {
  const lion = (changes) => ({
    id: randomUUID(),
    type: "lion",
    colorId: 2,
    rarity: 2,
    stage: "young",
    isHomeBred: true,
    ...changes,
  });
  function fates(newborns, { elders = [lion()], orders, desk, ...rest } = {}) {
    const standing_orders = { ...ORDERS, keep: 1, list_surplus: true, ...orders };
    const fates = fatesOf({
      animals: [...elders, ...newborns],
      desk: { ...EMPTY_DESK, standing_orders, newborns: newborns.map(({ id }) => id), ...desk },
      ...{ reservedIds: [], contracts: [], reserveBiome: 9, ...rest },
    });
    return newborns.map(({ id }) => fates.get(id));
  }

  it("bar those that are born from then on, and no others", () => {
    const zoo = emptyZoo();
    for (const _parent of [1, 2]) addLion(zoo, firstPen(zoo));
    order(zoo, "set_standing_orders", { ...ORDERS, bar_newborns: true });
    live(zoo, 6);
    expect([zoo.animals.map(({ isBarred }) => isBarred), zoo.desk.newborns]).toEqual([[false, false, true], []]);
  });

  it("let go of a newborn for good once it is paired", () => {
    const zoo = emptyZoo();
    const [cub, other, mate] = [1, 2, 3].map(() => addLion(zoo));
    zoo.desk = { ...zoo.desk, newborns: [cub.id, other.id] };
    order(zoo, "pair_animals", pairOf(mate, cub));
    expect(zoo.desk.newborns).toEqual([other.id]);
  });

  it("keep the best of each variant, counting neither pairs nor elders", () => {
    const brood = [lion(), lion({ rarity: 3 }), lion({ rarity: 3 }), lion({ colorId: 3 })];
    expect(fates(brood)).toEqual(["surplus", "kept", "surplus", "kept"]);
    expect(fates(brood, { orders: { keep: 3 } })).toEqual(["surplus", "kept", "kept", "kept"]);
    expect(fates([lion()], { elders: [lion({ isPaired: true }), lion({ stage: "old" })] })).toEqual(["kept"]);
  });

  it("never touch a favourite, nor any other that its owner has singled out", () => {
    const brood = [lion(), lion(), lion(), lion({ rarity: 1 })];
    const desk = { favourites: [brood[0].id], tags: [{ animal_id: brood[1].id, tag: "A" }] };
    expect(fates(brood, { desk, reservedIds: [brood[2].id] })).toEqual([...Array(3).fill("kept"), "surplus"]);
    const goal = { species: "lion", color_id: null, least_rarity: 2 };
    expect(fates([lion(), lion({ rarity: 1 })], { desk: { goal } })).toEqual(["kept", "surplus"]);
  });

  it("keep one for each contract and a few for the reserve, if so told", () => {
    const wanted = {
      contracts: [{ kind: "breeding", species: "lion", color_id: 2, least_rarity: 2 }],
      reserveBiome: 2,
    };
    const brood = Array.from({ length: 8 }, () => lion());
    expect(fates(brood, wanted)).toEqual(["contract", ...Array(6).fill("reserve"), "surplus"]);
    const orders = { keep_for_contracts: false, keep_for_reserve: false };
    expect(fates(brood, { ...wanted, orders })).toEqual(Array(8).fill("surplus"));
  });
});

it("keeps an animal's marks through an offer that is withdrawn, and one spelling of a tag", () => {
  const zoo = emptyZoo();
  const [{ id: animal_id }, other] = [addLion(zoo), addLion(zoo)];
  order(zoo, "mark_favourite", { animal_id, is_favourite: true });
  for (const tag of ["Line A", "line a", "B", "C"]) priceOf(zoo, "tag_animal", { animal_id, tag });
  expect(refusalOf(zoo, "tag_animal", { animal_id, tag: "D" })).toBe("too_many_tags");
  order(zoo, "tag_animal", { animal_id, tag: "b", is_tagged: false });
  const { answer } = order(zoo, "list_animal", { animal_id, price: 20 });
  order(zoo, "tag_animal", { animal_id: other.id, tag: "LINE A" });
  takeBack(zoo, answer.offer_id);
  expect([zoo.desk.favourites, zoo.desk.tags.map(({ tag }) => tag)]).toEqual([[animal_id], ["Line A", "C", "Line A"]]);
});

it("bids an elder farewell only in its last hours, and remembers it only if it was a favourite", () => {
  const zoo = emptyZoo();
  const [dear, other] = ["Old Tom", "Nova"].map((name) => addLion(zoo, firstPen(zoo), { name }));
  order(zoo, "mark_favourite", { animal_id: dear.id, is_favourite: true });
  expect(refusalOf(zoo, "bid_farewell", { animal_id: dear.id })).toBe("not_dying");
  for (const elder of [dear, other]) {
    elder.age = elder.lifespan - FAREWELL_TICKS;
    expect(order(zoo, "bid_farewell", { animal_id: elder.id }).events).toMatchObject([
      { type: "animal_died", cause: "old_age" },
    ]);
  }
  expect(zoo.desk).toMatchObject({
    favourites: [],
    memorial: [{ animal_id: dear.id, name: "Old Tom", cause: "old_age" }],
  });
  withdrawNames(zoo, [{ animal_id: dear.id, name: "Old Tom" }]);
  expect(isPlayersOwn(zoo.desk.memorial[0].name)).toBe(false);
});

describe("names", () => {
  it("do not repeat in a zoo, even past the end of the list", () => {
    const zoo = emptyZoo();
    const names = Array.from({ length: 260 }, () => addLion(zoo).name);
    expect([new Set(names).size, names.filter(isPlayersOwn)]).toEqual([260, []]);
    expect(isPlayersOwn("Luna 666")).toBe(true);
  });

  it("are told apart as a bought animal arrives", () => {
    const zoo = emptyZoo();
    for (const name of ["Mango", "Rex"]) addLion(zoo, undefined, { name });
    zoo.trips = ["Mango", "Mango", "Rex", "Zoé"].map((name, wait) => {
      const animal = takeOffGrounds(zoo, addLion(zoo, undefined, { name }));
      return { offerId: randomUUID(), seller: { x: 0, y: 0 }, departedAt: 0, dueAt: zoo.worldTick + wait, animal };
    });
    expect(ofType(live(zoo, 0.1), "animal_renamed")).toHaveLength(3);
    const [, , ...names] = zoo.animals.map(({ name }) => name);
    expect(names.map((name) => (name === names[2] ? isPlayersOwn(name) : name))).toEqual([
      "Mango 2",
      "Mango 3",
      false,
      "Zoé",
    ]);
  });
});
