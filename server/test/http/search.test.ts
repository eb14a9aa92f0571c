import { randomUUID } from "node:crypto";
import { PROBATION } from "@builazoo/shared/economy";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { distanceBetween } from "@builazoo/shared/rules/map/geography";
import { zooCode } from "@builazoo/shared/rules/search";
import { beforeAll, describe, expect, it } from "vitest";
import { serveScene } from "../support/served-world.ts";
import { ESTABLISHED } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

let scene;
let viewer;

/** Oldest first, and each of another zoo but the last. Each is known by its price. */
async function stockMarket(world) {
  const [mother, grandfather] = [forebear("a"), forebear("aa")];
  const owner = await world.newPlayer({ name: "Viewer", lions: [{}, { pedigree: [mother, grandfather] }] });
  const lion = owner.lions[1];
  const own = await owner.sell(12);
  await owner.want();
  const stock = [
    [25, "Zoé's Éden", { colorId: 0, pedigree: [forebear("a")] }],
    [21, "Eden", { pedigree: [forebear("b", lion)] }],
    [28, "Garden of Eden", { rarity: 3, pedigree: [mother] }],
    [22, "100% lions", { rarity: 4, pedigree: [forebear("ba", grandfather)] }],
    [27, "İzmir Straße", { type: "tiger", rarity: 3 }],
    [23, "Elders", { age: 99_000, lifespan: 100_000 }],
    [26, "Eggs", { age: 0, incubation: 100 }],
    [24, "Mothers", { id: mother.id }],
  ];
  const sellers = [];
  for (const [price, name, changes] of stock) {
    const seller = await world.newPlayer({ ...ESTABLISHED, name, lions: [changes] });
    sellers.push({ ...seller, ...(await seller.sell(price)) });
  }
  const hidden = [await sellers[0].sell(29), await sellers[1].sell(10, { reserved_for: sellers[0].zooId })];
  for (const [index, species] of ["lion", "tiger", "lion"].entries())
    await sellers[index].want({ species, price: 31 + index });
  const overdue = await sellers[2].sell(10, { reserved_for: sellers[0].zooId });
  await world.rows(`update offers set expires_tick = 0 where id = '${overdue.offer_id}'`);
  return { owner, own, lion, sellers, hidden, overdue };
}

beforeAll(async () => {
  scene = await serveScene(stockMarket);
  viewer = scene.server.as(scene.owner);
});

const get = async (path) => (await viewer.ask(`/api/${path}`)).body;
const pricesOf = (items) => items.map(({ price }) => price);

async function pagesOf(list, query) {
  const pages = [await get(`${list}?${query}`)];
  while (pages.at(-1).next) pages.push(await get(`${list}?${query}&cursor=${pages.at(-1).next}`));
  return pages.map((page) => pricesOf(page[list]));
}

describe("a search of the offers", () => {
  it.each([
    ["", [29, 24, 26, 23, 27, 22, 28, 21, 25]],
    ["species=tiger", [27]],
    ["color_id=0&max_price=28", [25]],
    ["least_rarity=3", [27, 22, 28]],
    ["stage=egg", [29, 26]],
    ["stage=old", [23]],
    ["max_price=23", [23, 22, 21]],
    ["species=lion&least_rarity=3&max_price=27", [22]],
    ["species=rabbit", []],
  ])("by %j finds what is on sale, newest first, and never one's own", async (query, prices) => {
    expect(await pagesOf("offers", query)).toEqual([prices]);
  });

  it("by its seller finds a whole stall", async () => {
    expect(await pagesOf("offers", `zoo_id=${scene.sellers[0].zooId}`)).toEqual([[29, 25]]);
  });

  it("for a mate keeps the species' offers that are neither old nor kin", async () => {
    const { lion, sellers } = scene;
    const strangers = sellers.filter(({ lions: [other] }) => other.type === "lion" && !areKin(lion, other));
    expect(pricesOf(strangers)).toEqual([25, 23, 26]);

    expect(await pagesOf("offers", `mate_for=${lion.id}&max_price=28`)).toEqual([[26, 25]]);
    expect(await get(`offers?mate_for=${sellers[0].animal_id}`)).toMatchObject({ code: "unknown_animal" });
  });

  it("goes page by page, newest or cheapest first, with no empty page at the end", async () => {
    expect(await pagesOf("offers", "limit=3")).toEqual([
      [29, 24, 26],
      [23, 27, 22],
      [28, 21, 25],
    ]);
    expect(await pagesOf("offers", "sort=cheapest&limit=4")).toEqual([[21, 22, 23, 24], [25, 26, 27, 28], [29]]);
    expect(await pagesOf("offers", `sort=cheapest&cursor=${Number.MAX_SAFE_INTEGER}`)).toEqual([[]]);
  });

  it("sorts and filters by the distance from one's own zoo", async () => {
    const { position } = await viewer.zoo();
    const distanceTo = ({ seller }) => distanceBetween(position, seller.position);
    const byDistance = (await get("offers?max_price=28")).offers.sort((a, b) => distanceTo(a) - distanceTo(b));

    expect((await pagesOf("offers", "sort=nearest&max_price=28&limit=3")).flat()).toEqual(pricesOf(byDistance));
    const within = `sort=nearest&max_price=28&max_distance=${Math.ceil(distanceTo(byDistance[3]))}`;
    expect(await pagesOf("offers", within)).toEqual([pricesOf(byDistance.slice(0, 4))]);
  });

  it("is not shifted, newest first, by an offer that is listed between two pages", async () => {
    const { next } = await get("offers?limit=3");
    const newcomer = await scene.server.signUp();
    const { offer_id } = await newcomer.sell();

    expect(pricesOf((await get(`offers?limit=3&cursor=${next}`)).offers)).toEqual([23, 27, 22]);
    await newcomer.send({ type: "cancel_offer", offer_id });
    expect(await get(`offers/${offer_id}`)).toMatchObject({ code: "unknown_offer" });
  });
});

it("shows an open offer to whoever has its id, though it is reserved", async () => {
  const [open, reserved] = scene.hidden;
  expect(await get(`offers/${open.offer_id}`)).toMatchObject({
    price: 29,
    seller: { name: "Zoé's Éden" },
    reserved_for: null,
    animal: { id: open.animal_id, value: 10 },
  });
  expect(await get(`offers/${reserved.offer_id}`)).toMatchObject({ reserved_for: scene.sellers[0].zooId });
  expect(await get(`offers/${randomUUID()}`)).toMatchObject({ code: "unknown_offer" });
});

it("gives each offer and order its going price, and a newcomer what it can still give", async () => {
  const { variants } = await get("prices/lion");
  const [{ going_price, alive, limit }] = (await get("offers?species=lion&color_id=0")).offers;
  expect([going_price, alive, limit]).toEqual([variants[0].going_prices[0], variants[0].alive, null]);
  expect((await get("wanted?species=lion")).wanted[0]).toMatchObject({
    going_price: Math.min(...variants.map(({ going_prices }) => going_prices[0])),
    favour: 0,
    buyer_can_receive: PROBATION.receivesAWeek,
  });

  const canGive = async (query = "") => (await get(`allowance${query}`)).can_give;
  expect(await canGive()).toBeLessThan(PROBATION.gives);
  expect(await canGive(`?offer_id=${scene.own.offer_id}`)).toBe(PROBATION.gives);
});

it("loses an offer whose time is up, without being asked", async () => {
  const { offer_id, animal_id } = scene.overdue;
  await expect.poll(() => get(`offers/${offer_id}`)).toMatchObject({ code: "unknown_offer" });
  const { animals } = await scene.server.as(scene.sellers[2]).zoo();
  expect(animals.find(({ id }) => id === animal_id).whereabouts).toBe("zoo");
});

it("lists other zoos' wanted orders, newest first, by species and by page", async () => {
  expect(await pagesOf("wanted", "limit=2")).toEqual([[33, 32], [31]]);
  expect(await pagesOf("wanted", "species=lion")).toEqual([[33, 31]]);
  expect((await get("wanted?species=tiger")).wanted).toMatchObject([{ buyer: { name: "Eden" }, least_rarity: 1 }]);
});

it.each([
  ["EDEN", ["Eden", "Zoé's Éden", "Garden of Eden"]],
  ["éden", ["Eden", "Zoé's Éden", "Garden of Eden"]],
  ["zoe’s\u00a0e\u200bden\u200e", ["Zoé's Éden"]],
  ["izmir strasse", ["İzmir Straße"]],
  ["'", []],
  ["ZOÉ", ["Zoé's Éden"]],
  ["straßE", ["İzmir Straße"]],
  ["İzmir", ["İzmir Straße"]],
  ["%", ["100% lions"]],
  ["E_en", []],
])("finds the zoos whose name has %j, however it is typed, shortest first", async (name, found) => {
  expect((await get(`zoos?name=${encodeURIComponent(name)}`)).zoos.map((zoo) => zoo.name)).toEqual(found);
});

it("finds a zoo by its code, alone or with part of its name", async () => {
  const [{ id }] = (await get("zoos?name=garden")).zoos;
  const firstFor = async (text) => (await get(`zoos?name=${encodeURIComponent(text)}`)).zoos[0]?.id;
  const typings = [zooCode(id), id.slice(-4), `Garden ${zooCode(id)}`, `Lions ${zooCode(id)}`];
  expect(await Promise.all(typings.map(firstFor))).toEqual([id, id, id, undefined]);
});
