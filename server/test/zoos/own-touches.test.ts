import { randomUUID } from "node:crypto";
import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { CHILDHOOD } from "@builazoo/shared/rules/animals/breeding";
import { LONGEST_ABSENCE, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { renameZoo } from "../../src/admin/actions.ts";
import { reportName } from "../../src/friends/name-reports.ts";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { readGoingPrices } from "../../src/market/going-prices.ts";
import { registerAnimals } from "../../src/market/ownership.ts";
import { readAnimalRecord } from "../../src/market/records.ts";
import { readFirstBreeders } from "../../src/market/studbook/first-breeders.ts";
import { READ } from "../../src/zoos/calls.ts";
import { wakeDueZoos } from "../../src/zoos/lifecycle/waking.ts";
import { accepted, noticesOf, shareWorld } from "../support/dealers.ts";
import { addPen } from "../support/zoo.ts";

const world = shareWorld();

/** Three pairs of lions, under orders to keep one cub and to list the rest. */
async function breeder(...others) {
  const player = await world.newcomer(...Array(6).fill({ mutationFactor: 0 }), ...others);
  await world.stage(player.zooId, (zoo) => {
    for (const _pair of [1, 2, 3]) addPen(zoo, "savanna");
  });
  const starters = (await player.look()).animals.slice(player.lions.length);
  for (const { id } of starters) await accepted(player.send({ type: "release_animal", animal_id: id }));
  const orders = {
    ...EMPTY_DESK.standing_orders,
    keep: 1,
    list_surplus: true,
    keep_for_contracts: false,
    keep_for_reserve: false,
  };
  await accepted(player.send({ type: "set_standing_orders", ...orders, bar_newborns: true }));
  for (const at of [0, 2, 4]) {
    await accepted(
      player.send({ type: "pair_animals", animal_id: player.lions[at].id, partner_id: player.lions[at + 1].id }),
    );
  }
  return player;
}

async function breederWithCubs() {
  const player = await breeder();
  world.wait(5 * TICKS_PER_HOUR);
  const cubs = (await player.look()).animals.filter(({ breederId }) => breederId);
  expect(cubs).toHaveLength(3);
  return { player, cubs };
}

async function leaveUntilGrown() {
  await world.zoos.closeAll();
  world.wait(CHILDHOOD);
  await wakeDueZoos(world.zoos);
}

const rowOf = async ({ zooId }) =>
  (await world.rows(`select wake_tick::int, epoch::int from zoos where id = '${zooId}'`))[0];
const openOffersOf = ({ zooId }) =>
  world.rows(`select id as offer_id, price from offers where seller_zoo_id = '${zooId}' and status = 'open'`);

/** Lets time pass as a server would, and counts the times that the zoo is opened. */
async function wakingsIn(days, player) {
  await world.zoos.closeAll();
  const before = await rowOf(player);
  for (let day = 0; day < days; day++) {
    world.wait(TICKS_PER_DAY);
    await wakeDueZoos(world.zoos);
  }
  return (await rowOf(player)).epoch - before.epoch;
}

describe("a closed zoo", () => {
  it("is not woken for its own sake, nor by a sale", async () => {
    const [seller, buyer] = [await world.dealer({}), await world.dealer()];
    const offer = await seller.sell();
    await world.zoos.closeAll();
    await accepted(buyer.buy(offer));
    await wakeDueZoos(world.zoos);
    expect(await wakingsIn(2, seller)).toBe(0);
    expect(await rowOf(seller)).toEqual({ wake_tick: null, epoch: 1 });
  });

  it("is woken each day while it has a stud, until it rests", async () => {
    const owner = await world.dealer({});
    await accepted(owner.send({ type: "offer_stud", animal_id: owner.lions[0].id, fee: 10 }));
    expect(await wakingsIn(2, owner)).toBe(2);
    world.wait(LONGEST_ABSENCE);
    expect(await wakingsIn(3, owner)).toBe(1);
  });

  it("is credited with a first birth that comes to light after another zoo's later one", async () => {
    const [early, late] = [await world.dealer({}), await world.dealer({})];
    const register = ({ zooId, lions }, bornTick) => {
      const baby = { id: randomUUID(), name: "First", type: "zebra", rarity: 1, colorId: 0, parentAId: lions[0].id };
      return (tx) => registerAnimals(tx, zooId, [{ ...baby, bornTick }]);
    };
    // Rolled back, since no zoo has these babies.
    const trial = world.db.transaction(async (tx) => {
      for (const birth of [register(late, 20), register(early, 10), register(late, 15)]) await birth(tx);
      throw (await readFirstBreeders(tx)).first_breeders.filter(({ species }) => species === "zebra");
    });
    await expect(trial).rejects.toMatchObject([{ zoo_id: early.zooId, tick: 10 }]);
  });
});

describe("standing orders", () => {
  it("list cubs that were born after the owner left, in a few wakings", async () => {
    const player = await breeder();
    expect(await wakingsIn(5, player)).toBeLessThan(4);
    expect(await openOffersOf(player)).not.toEqual([]);
  });

  it("wait for a place in the stall without waking the zoo, and take it after a sale", async () => {
    const player = await breeder(...Array(5).fill({}));
    for (const { id } of player.lions.slice(6))
      await accepted(player.send({ type: "list_animal", animal_id: id, price: 30 }));
    expect(await wakingsIn(5, player)).toBe(0);

    await accepted((await world.dealer()).buy((await openOffersOf(player))[0]));
    expect(await openOffersOf(player)).toHaveLength(4);
    // As though the database had been away since the sale.
    world.wait(TICKS_PER_HOUR);
    await wakeDueZoos(world.zoos);
    expect(await openOffersOf(player)).toHaveLength(5);
  });

  it("list a cub that was found grown when a visitor opened the zoo", async () => {
    const { player } = await breederWithCubs();
    world.wait(CHILDHOOD);
    await player.look();
    await wakingsIn(1, player);
    expect(await openOffersOf(player)).not.toEqual([]);
  });

  it("list the grown surplus at the going price while the owner is away, tell of it, and spare a favourite", async () => {
    const { player, cubs } = await breederWithCubs();
    await world.stage(player.zooId, (zoo) => {
      for (const cub of zoo.animals.filter(({ breederId }) => breederId)) cub.colorId = cubs[0].colorId;
    });
    await accepted(player.send({ type: "mark_favourite", animal_id: cubs[2].id, is_favourite: true }));
    const commands = `select from command_outcomes where zoo_id = '${player.zooId}'`;
    const { length } = await world.rows(commands);
    await leaveUntilGrown();

    const { offers, presentUntil, desk } = await player.look();
    const price = (await readGoingPrices(world.db, world.now())).of(offers[0].animal);
    expect(offers).toMatchObject([{ animal: { id: cubs[1].id }, price }]);
    expect(await noticesOf(player, "surplus_listed")).toContainEqual(
      expect.objectContaining({ animal_id: cubs[1].id, price, is_read: false }),
    );
    expect(desk.newborns).toEqual([]);
    // It is no sign of life, and no day of play.
    expect([presentUntil < world.now(), (await world.rows(commands)).length]).toEqual([true, length]);

    const buyer = await world.dealer();
    await accepted(buyer.buy({ offer_id: offers[0].id, price }));
    const youngOf = async (reader) =>
      (await readAnimalRecord(world.db.sql, cubs[0].pedigree[0].id, reader.zooId)).young;
    expect(await youngOf(player)).toMatchObject([{ id: cubs[0].id, name: cubs[0].name }]);
    expect(await youngOf(buyer)).toMatchObject([{ id: cubs[0].id, name: null }]);
  });
});

it("lists nothing for a zoo that is banned", async () => {
  const { player } = await breederWithCubs();
  await world.ban(player);
  await leaveUntilGrown();
  expect(await player.look()).toMatchObject({ offers: [], desk: { newborns: { length: 3 } } });
});

describe("a zoo's name and sign", () => {
  const nameOf = async ({ zooId }) => [
    (await world.zoos.ask(zooId, READ)).identity.name,
    (await readPublicZoo(world.db.sql, zooId)).name,
  ];

  it("change in the open zoo and on the map, without closing it", async () => {
    const [player, reporter] = [await world.dealer({}), await world.dealer()];
    await world.db.transaction(async (tx) => reportName(tx, reporter.zooId, player.zooId));
    await accepted(player.send({ type: "rename_zoo", name: " Éden " }));
    expect(await world.rows("select name, reported_as from dashboard.name_reports")).toEqual([
      { name: "Éden", reported_as: "Test zoo" },
    ]);
    await accepted(player.send({ type: "choose_sign", board: "leaf", species: "lion" }));
    expect(await player.refusalOf({ type: "choose_sign", board: "gold", species: "lion", color_id: 9 })).toBe(
      "not_in_album",
    );
    expect(await nameOf(player)).toEqual(["Éden", "Éden"]);
    expect((await readPublicZoo(world.db.sql, player.zooId)).sign).toEqual({
      board: "leaf",
      mascot: { species: "lion", color_id: 2 },
    });
    expect(await world.rows(`select search_name from zoos where id = '${player.zooId}'`)).toEqual([
      { search_name: "eden" },
    ]);
    await world.expectNoneReopened([player]);
  });

  it("are the admin's for a week once one has renamed it, and its pens lose theirs", async () => {
    const player = await world.dealer();
    const rude = [
      { type: "rename_zoo", name: "Rude" },
      { type: "name_pen", x: 14, y: 11, name: "Ruder" },
    ];
    for (const command of rude) await accepted(player.send(command));
    await world.db.transaction((tx) => renameZoo(tx, { zooId: player.zooId, tick: world.now() }, { name: "Polite" }));
    // Sent in the same tick, before the zoo has read its letter.
    expect(await player.send(rude[0])).toMatchObject({ code: "names_locked" });
    expect(await nameOf(player)).toEqual(["Polite", "Polite"]);
    for (const command of rude) expect(await player.refusalOf(command)).toBe("names_locked");
    const { plot, namesLockedUntil } = await player.look();
    expect([plot.plates[0].name, namesLockedUntil]).toEqual([null, world.now() + TICKS_PER_REAL_WEEK]);
    await world.expectNoneReopened([player]);
  });
});
