import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { CHILDHOOD } from "@builazoo/shared/rules/animals/breeding";
import { TICKS_PER_HOUR, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { renameZoo } from "../../src/admin/actions.ts";
import { reportName } from "../../src/friends/name-reports.ts";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { readGoingPrices } from "../../src/market/going-prices.ts";
import { readAnimalRecord } from "../../src/market/records.ts";
import { READ } from "../../src/zoos/calls.ts";
import { wakeDueZoos } from "../../src/zoos/lifecycle/upkeep.ts";
import { accepted, noticesOf, shareWorld } from "../support/dealers.ts";
import { addPen } from "../support/zoo.ts";

const world = shareWorld();

/** Three pairs of lions have a cub each, under orders to keep one and to list the rest. */
async function breederWithCubs() {
  const player = await world.newcomer(...Array(6).fill({ mutationFactor: 0 }));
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

describe("standing orders", () => {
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
