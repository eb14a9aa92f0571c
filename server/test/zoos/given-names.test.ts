import { beforeAll, describe, expect, it } from "vitest";
import { listTables } from "../../src/db/backup/catalogue.ts";
import { wakeDueZoos } from "../../src/zoos/lifecycle/waking.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

/** Long enough for any truck to be back, and its animal to be saleable. */
const TRIP_AND_REST = 3000;

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

const dealer = (lions = []) => world.newPlayer({ ...ESTABLISHED, lions });
const rename = (player, { id }, name) => player.send({ type: "rename_animal", animal_id: id, name });
const animalIn = async (player, { id }) => (await player.look()).animals.find((animal) => animal.id === id);

async function pass(seller, buyer, { id }) {
  const { offer_id } = await seller.send({ type: "list_animal", animal_id: id, price: 12 });
  expect(await buyer.buy({ offer_id, price: 12 })).toMatchObject({ ok: true });
  world.wait(TRIP_AND_REST);
}

/** After the server's own upkeep, and without anybody opening a zoo. */
async function tablesHolding(text) {
  for (let round = 0; round < 3; round++) {
    await world.zoos.closeAll();
    await wakeDueZoos(world.zoos);
  }
  await world.zoos.closeAll();
  const holding = [];
  for (const { name } of await listTables(world.db.sql)) {
    if ((await world.rows(`select from ${name} whole where whole::text like '%${text}%'`)).length > 0)
      holding.push(name);
  }
  return holding;
}

describe("deleting a zoo", () => {
  it("erases the names that went abroad by a stud, a gift or an auction", async () => {
    const [leaver, friend] = [await dealer([{}, {}, {}]), await dealer([{}])];
    const [stud, gift, lot] = leaver.lions;
    for (const lion of leaver.lions) await rename(leaver, lion, "Hushed");
    await leaver.send({ type: "offer_stud", animal_id: stud.id, fee: 0 });
    const { proposal_id } = await leaver.send({ type: "send_proposal", zoo_id: friend.zooId, give_animal_id: gift.id });
    const { auction_id } = await leaver.send({ type: "start_auction", animal_id: lot.id, price: 10 });
    for (const command of [
      { type: "hire_stud", stud_id: stud.id, animal_id: friend.lions[0].id, fee: 0 },
      { type: "accept_proposal", proposal_id },
      { type: "place_bid", auction_id, coins: 10 },
    ])
      expect(await friend.send(command)).toMatchObject({ ok: true });
    await world.rows("update auctions set ends_tick = 0");
    await world.expireAt(world.now());
    world.wait(TRIP_AND_REST);
    await friend.touch();
    expect(await tablesHolding("Hushed")).toContain("public.matings");

    await leaver.erase();
    expect(await tablesHolding("Hushed")).toEqual([]);
  });

  it("erases the names that its player gave, wherever they have travelled", async () => {
    const [leaver, buyer, third, friend] = [
      await dealer([{}, {}, {}, {}]),
      await dealer(),
      await dealer(),
      await dealer(),
    ];
    const [sold, mother, cub, reserved] = leaver.lions;
    await world.stage(leaver.zooId, ({ animals }) => Object.assign(animals[2], { pedigree: [forebear("a", mother)] }));
    for (const [number, lion] of [sold, mother, reserved].entries()) await rename(leaver, lion, `Secret ${number}`);
    await leaver.send({ type: "list_animal", animal_id: reserved.id, price: 12, reserved_for: friend.zooId });
    await pass(leaver, buyer, sold);
    await pass(leaver, buyer, cub);
    await pass(buyer, third, sold);
    await third.touch();
    expect(await tablesHolding("Secret")).toEqual([
      "public.animals",
      "public.escrows",
      "public.hand_overs",
      "public.inbox",
      "public.notices",
      "public.zoos",
    ]);

    await leaver.erase();
    expect(await tablesHolding("Secret")).toEqual([]);
    const { name } = await animalIn(third, sold);
    expect(name).toMatch(/^\p{L}+$/u);
    expect(await third.notices()).toContainEqual(expect.objectContaining({ type: "animal_name_withdrawn", name }));
    expect(await world.rows(`select name from dashboard.animals where animal_id = '${sold.id}'`)).toEqual([{ name }]);
    expect(await animalIn(buyer, cub)).toMatchObject({ name: cub.name, pedigree: [{ id: mother.id }] });
    await world.expectCleanBooks();
  });

  it("erases a name that went out and came back, even through a zoo that is deleted at the same moment", async () => {
    const [namer, friend, keeper] = [await dealer([{}]), await dealer(), await dealer()];
    const [lion] = namer.lions;
    await rename(namer, lion, "Boomerang");
    for (const [seller, buyer] of [
      [namer, friend],
      [friend, namer],
      [namer, friend],
      [friend, keeper],
    ])
      await pass(seller, buyer, lion);
    await namer.erase();
    // As though the friend's deletion had not seen the letter.
    await world.rows(`create table late as select zoo_id, due_tick, message from inbox where zoo_id = '${friend.zooId}'
      and message ->> 'type' = 'names_withdrawn'; delete from inbox where zoo_id in (select zoo_id from late)
      and message ->> 'type' = 'names_withdrawn'`);
    await friend.erase();
    await world.rows("insert into inbox (zoo_id, due_tick, message) table late; drop table late");
    expect(await tablesHolding("Boomerang")).toEqual([]);
    await world.expectCleanBooks();
  });

  it("leaves the names that others gave, and erases those too when their own zoo goes", async () => {
    const [namer, middle, keeper] = [await dealer([{}, {}]), await dealer(), await dealer()];
    const [kept, renamed] = namer.lions;
    for (const lion of namer.lions) await rename(namer, lion, "Firstname");
    for (const lion of namer.lions) await pass(namer, middle, lion);
    for (const lion of namer.lions) await pass(middle, keeper, lion);
    await rename(keeper, renamed, "Mine now");

    await middle.erase();
    expect((await animalIn(keeper, kept)).name).toBe("Firstname");
    await namer.erase();
    expect(await tablesHolding("Firstname")).toEqual([]);
    expect((await animalIn(keeper, renamed)).name).toBe("Mine now");
    await world.expectCleanBooks();
  });
});
