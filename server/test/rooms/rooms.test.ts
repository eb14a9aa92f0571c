import { randomUUID } from "node:crypto";
import { EGG_COSTS } from "@builazoo/shared/economy";
import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

let server;

beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), BOTS: "2", TIME_SCALE: "5" });
});

const command = (room, fields) => room.request("command", { id: randomUUID(), ...fields });
const animalsOf = (room) => [...room.state.animals.values()];

describe("a zoo's room", () => {
  it("is made once when 20 join at once, and again when all have left", async () => {
    const player = await server.signUp();
    const rooms = await Promise.all(Array.from({ length: 20 }, () => player.join()));
    expect(new Set(rooms.map(({ roomId }) => roomId)).size).toBe(1);

    await command(rooms[0], { type: "buy_egg" });
    await expect.poll(() => rooms.map((room) => room.state.animals.size)).toEqual(Array(20).fill(3));

    await Promise.all(rooms.map((room) => room.leave()));
    expect((await player.join()).state.animals.size).toBe(3);
  });

  it("shows eggs hatch, and animals walk", async () => {
    const room = await (await server.signUp()).join();
    await expect.poll(() => animalsOf(room).map(({ stage }) => stage)).toEqual(["baby", "baby"]);
    await expect
      .poll(() => room.events().map(({ type }) => type))
      .toEqual(["animal_hatched", "variant_shown", "animal_hatched"]);

    const tiles = () => animalsOf(room).flatMap(({ x, y }) => [x, y]);
    await expect.poll(tiles).not.toEqual(tiles());
  });

  it("lets two tabs of its owner act, and shows both what either did, or a script", async () => {
    const player = await server.signUp();
    const tabs = [await player.join(), await player.join()];

    for (const tab of tabs) expect(await command(tab, { type: "buy_egg" })).toMatchObject({ ok: true });
    await player.send({ type: "buy_egg" });

    for (const tab of tabs) {
      await expect.poll(() => tab.events().filter(({ type }) => type === "animal_obtained")).toHaveLength(3);
      expect(tab.state.animals.size).toBe(5);
      expect(tab.state.office.coins).toBeLessThan(150 - 2 * EGG_COSTS.local.price);
    }
  });

  it("lets a visitor look, but neither act, nor see the purse, nor hear the news", async () => {
    const [owner, visitor] = [await server.signUp(), await server.signUp()];
    const room = await visitor.join({ room: "zoo", zoo_id: owner.zooId });
    const [{ id }] = animalsOf(room);

    expect(await command(room, { type: "release_animal", animal_id: id })).toMatchObject({ code: "not_owner" });
    expect(await room.request("touch")).toMatchObject({ code: "not_owner" });
    await owner.send({ type: "buy_egg" });

    await expect.poll(() => room.state.animals.size).toBe(3);
    expect(room.state.toJSON().office).toBeUndefined();
    expect(room.heard).toEqual([]);
  });

  it("shows the purse to its owner again, and still not to a visitor who stayed while the owner was out", async () => {
    const [owner, visitor] = [await server.signUp(), await server.signUp()];
    const visitorsRoom = await visitor.join({ room: "zoo", zoo_id: owner.zooId });
    await (await owner.join()).leave();
    const ownersRoom = await owner.join();
    const { coins } = ownersRoom.state.office;

    await command(ownersRoom, { type: "buy_egg" });

    expect(ownersRoom.state.office.coins).toBeLessThan(coins);
    await expect.poll(() => visitorsRoom.state.animals.size).toBe(3);
    expect(visitorsRoom.state.toJSON().office).toBeUndefined();
  });

  it("tells a seller of a sale, and a buyer of the delivery", async () => {
    const [seller, buyer] = [await server.signUp(), await server.signUp()];
    const [sellersRoom, buyersRoom] = [await seller.join(), await buyer.join()];
    const { offer_id, animal_id, price } = await seller.sell(30);

    await command(buyersRoom, { type: "buy_offer", offer_id, price });
    expect(buyersRoom.state.office.trips.get(offer_id).animal.id).toBe(animal_id);

    const sale = expect.objectContaining({ type: "offer_sold", animal_id, proceeds: 28 });
    await expect.poll(() => sellersRoom.events()).toContainEqual(sale);
    expect(sellersRoom.state.office.offers.size).toBe(0);
    await expect.poll(() => buyersRoom.state.animals.has(animal_id)).toBe(true);
    expect(buyersRoom.state.office.trips.size).toBe(0);
  });

  it("tells both sides of a wanted order that it was filled, though the buyer sends nothing", async () => {
    const [seller, buyer] = [await server.signUp(), await server.signUp()];
    const [sellersRoom, buyersRoom] = [await seller.join(), await buyer.join()];
    const [{ id: animal_id, type: species }] = animalsOf(sellersRoom);
    const { wanted_id } = await command(buyersRoom, { type: "post_wanted", species, price: 20 });
    const orders = () => JSON.parse(buyersRoom.state.office.affairs).wanted;
    expect(orders()).toMatchObject([{ id: wanted_id, price: 20 }]);

    await command(sellersRoom, { type: "fill_wanted", wanted_id, animal_id });

    expect(sellersRoom.events()).toContainEqual(expect.objectContaining({ type: "offer_sold", proceeds: 19 }));
    await expect.poll(buyersRoom.events).toContainEqual(expect.objectContaining({ type: "wanted_filled", animal_id }));
    expect(orders()).toEqual([]);
  });
});

describe("the world room", () => {
  const everywhere = { x: 0, y: 0, width: 6000, height: 6000 };

  it("shows a new zoo, its offers and its scores as they change, and hides an offer from its own seller", async () => {
    const watcher = await server.signUp();
    const map = await watcher.join({ room: "world" });
    await map.request("look", everywhere);
    const seller = await server.signUp("Live zoo");
    const onMap = () => map.state.zoos.get(seller.zooId)?.toJSON();
    await expect.poll(onMap).toMatchObject({ name: "Live zoo", is_bot: false, coins: 0 });

    const { offer_id, price } = await seller.sell(30);
    await expect.poll(() => onMap().offer).toMatchObject({ id: offer_id, price: 30 });
    expect((await seller.join({ room: "world" })).state.zoos.get(seller.zooId).offer).toBeUndefined();

    await watcher.send({ type: "buy_offer", offer_id, price });
    await expect.poll(() => onMap().offer).toBeUndefined();
    await seller.join();
    await expect.poll(() => onMap().attractiveness).toBe(5);
  });

  it("shows an offer's new price, as the seller's own room does, and never a reserved offer", async () => {
    const [seller, watcher] = [await server.signUp(), await server.signUp()];
    const [map, office] = [await watcher.join({ room: "world" }), (await seller.join()).state.office];
    await map.request("look", everywhere);
    const animal_id = (await seller.zoo()).animals[0].id;
    await seller.send({ type: "list_animal", animal_id, price: 20, reserved_for: watcher.zooId });
    const { offer_id } = await seller.sell(30);
    const onMap = () => map.state.zoos.get(seller.zooId)?.offer?.toJSON();
    await expect.poll(onMap).toMatchObject({ id: offer_id, price: 30 });

    await seller.send({ type: "reprice_offer", offer_id, price: 25 });

    await expect.poll(onMap).toMatchObject({ id: offer_id, price: 25 });
    expect([...office.offers.values()]).toMatchObject([
      { price: 20, reserved_for: watcher.zooId },
      { price: 25, reserved_for: "" },
    ]);
  });

  it("syncs only what its viewport holds", async () => {
    const map = await (await server.signUp()).join({ room: "world" });
    await map.request("look", everywhere);
    const bot = [...map.state.zoos.values()].find(({ is_bot }) => is_bot).toJSON();
    expect(bot.coins).toBeGreaterThan(0);

    await map.request("look", { x: bot.x, y: bot.y, width: 50, height: 50 });
    expect([...map.state.zoos.keys()]).toEqual([bot.id]);
    expect(await map.request("look", { ...everywhere, width: 1e9 })).toMatchObject({ code: "invalid_request" });
  });
});
