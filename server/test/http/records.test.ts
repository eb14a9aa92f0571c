import { randomUUID } from "node:crypto";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { GOING_PRICE } from "@builazoo/shared/economy";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { goingPrice, typical } from "@builazoo/shared/rules/market/going-price";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it } from "vitest";
import { serveScene } from "../support/served-world.ts";
import { runCommand } from "../support/server.ts";
import { ESTABLISHED } from "../support/world.ts";

let scene;
let server;
let reader;

/** A breeder with five generations of blue tigers, who has sold the youngest and three lions. */
async function stockHistory(world) {
  const tiger = { type: "tiger", colorId: 10, isBarred: true };
  const breeder = await world.newPlayer({
    ...ESTABLISHED,
    name: "Breeder",
    lions: [{}, {}, {}, {}, ...Array(5).fill(tiger)],
  });
  const line = breeder.lions.slice(4).map(({ id }) => id);
  for (const [index, parentId] of line.slice(1).entries()) {
    await world.rows(`update animals set parent_b_id = '${parentId}' where id = '${line[index]}'`);
  }
  const [buyer, friend] = [
    await world.newPlayer(ESTABLISHED),
    await world.newPlayer({ ...ESTABLISHED, name: "Friend" }),
  ];
  for (const price of [9, 15, 18]) await buyer.buy(await breeder.sell(price));
  await friend.buy(await breeder.sell(100, { reserved_for: friend.zooId }));
  world.wait(1);
  await friend.buy(await breeder.sell(6));
  await breeder.send({ type: "release_animal", animal_id: line[1] });
  return { breeder, friend, line };
}

beforeAll(async () => {
  scene = await serveScene(stockHistory);
  server = scene.server;
  reader = server.as(scene.friend);
});

const get = async (path) => (await reader.ask(`/api/${path}`)).body;
const blueTigers = async () =>
  (await get("census")).variants.find(({ species, color_id }) => species === "tiger" && color_id === 10);

describe("the records", () => {
  it("chart a species' open sales, oldest first, and leave out a reserved one", async () => {
    const sale = { tick: FIRST_TICK, species: "lion", color_id: SPECIES.lion.nativeBiome, rarity: 1, value: 12 };
    expect((await get("prices/lion")).sales).toEqual([9, 15, 18].map((price) => ({ ...sale, price })));
  });

  it("give a species' going prices by colour and stars, though it has had too few sales to go by", async () => {
    const { level, variants } = await get("prices/tiger");
    const going_prices = RARITIES.map((rarity) => goingPrice(typical(rarity), { alive: 4, level: 1 }));
    expect([level, variants[10]]).toEqual([1, { color_id: 10, alive: 4, level: 1, going_prices }]);
  });

  it("set a species' level by its open sales", async () => {
    const { level, variants } = await get("prices/lion");
    const usual = goingPrice(typical(1), { ...variants[SPECIES.lion.nativeBiome], level: 1 });
    expect(level).toBeCloseTo(Math.max(GOING_PRICE.level.least, 15 / usual), 1);
  });

  it("count the living by species and colour, eggs and those on trucks included", async () => {
    expect(await blueTigers()).toEqual({ species: "tiger", color_id: 10, count: 4 });
    expect((await get("census")).variants.reduce((sum, { count }) => sum + count, 0)).toBe(4 + 4 + 3 * 2);
  });

  it("trace an animal to its great-grandparents, and through the zoos that it has lived in", async () => {
    const { line, breeder, friend } = scene;
    expect(await get(`animals/${line[0]}`)).toMatchObject({
      type: "tiger",
      whereabouts: "truck",
      forebears: [{ id: line[1], whereabouts: "released" }, { id: line[2] }, { id: line[3], parent_b_id: line[4] }],
      homes: [
        { zoo_id: breeder.zooId, name: "Breeder", since_tick: FIRST_TICK, price: null },
        { zoo_id: friend.zooId, name: "Friend", since_tick: FIRST_TICK + 1, price: 6 },
      ],
    });
    expect(await get(`animals/${randomUUID()}`)).toMatchObject({ code: "unknown_animal" });
  });
});

describe("deleting an account", () => {
  let leaver;
  let rooms;
  let map;

  beforeAll(async () => {
    leaver = server.as(scene.breeder);
    await leaver.sell(12);
    rooms = [
      await leaver.join(),
      await leaver.join({ room: "world" }),
      await leaver.join({ room: "zoo", zoo_id: reader.zooId }),
      await reader.join({ room: "zoo", zoo_id: leaver.zooId }),
    ];
    map = await reader.join({ room: "world" });
    await map.request("look", { x: 0, y: 0, width: 6000, height: 6000 });
    expect(map.state.zoos.has(leaver.zooId)).toBe(true);
    expect((await get("leaderboards")).attractiveness.top[0].name).toBe("Breeder");

    const answer = await server.call("/api/account", { token: leaver.token, method: "DELETE" });
    expect(answer).toMatchObject({ status: 200, body: { ok: true } });
  });

  it("voids its token", async () => {
    expect(await leaver.ask("/api/zoo")).toMatchObject({ status: 401 });
    expect(await server.call("/api/account", { token: leaver.token, method: "DELETE" })).toMatchObject({ status: 401 });
  });

  it("closes its zoo's room and each of its own seats, and no other", async () => {
    await expect.poll(() => rooms.map(({ connection }) => connection.isOpen)).toEqual([false, false, false, false]);
    expect(map.connection.isOpen).toBe(true);
    expect((await reader.ask("/api/seats", { room: "zoo", zoo_id: leaver.zooId })).body.code).toBe("unknown_zoo");
  });

  it("takes it off the map, the market, the leaderboards, the census and the search", async () => {
    await expect.poll(() => map.state.zoos.has(leaver.zooId)).toBe(false);
    expect(await get(`zoos/${leaver.zooId}`)).toMatchObject({ code: "unknown_zoo" });
    expect([(await get("offers")).offers, (await get("zoos?name=Breeder")).zoos]).toEqual([[], []]);
    const { week_renown, ...boards } = await get("leaderboards");
    expect(week_renown.top).toEqual([]);
    for (const { top } of Object.values(boards)) {
      expect(top.map(({ name }) => name).sort()).toEqual(["Friend", "Test zoo"]);
    }
    await expect.poll(blueTigers).toMatchObject({ count: 1 });
  });

  it("leaves pedigrees whole, without its name, and the books clean", async () => {
    expect(await get(`animals/${scene.line[0]}`)).toMatchObject({
      forebears: scene.line.slice(1, 4).map((id) => ({ id, whereabouts: "released" })),
      homes: [{ zoo_id: leaver.zooId, name: null }, { name: "Friend" }],
    });
    expect(await runCommand(["audit"], scene.location)).toMatchObject({ exitCode: 0 });
    expect(server.printed.stderr).toBe("");
  });
});
