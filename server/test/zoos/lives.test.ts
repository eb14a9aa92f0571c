import { distanceBetween } from "@builazoo/shared/rules/map/geography";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it } from "vitest";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

const registered = ({ rows }, { zooId }) =>
  rows(`select id, zoo_id, whereabouts, death_cause, parent_a_id, parent_b_id, born_tick::int, ended_tick::int
    from animals where birth_zoo_id = '${zooId}' order by born_tick`);

describe("a pedigree", () => {
  it("survives a sale, and the death of both parents", async () => {
    const [breeder, buyer] = [await world.newPlayer(), await world.newPlayer()];
    world.wait(3 * TICKS_PER_DAY);
    const [a, b, baby] = (await breeder.look()).animals;
    expect(baby.pedigree.map(({ id }) => id).sort()).toEqual([a.id, b.id].sort());

    const { offer_id } = await breeder.send({ type: "list_animal", animal_id: baby.id, price: 20 });
    await buyer.buy({ offer_id, price: 20 });
    await world.stage(breeder.zooId, ({ animals }) => {
      for (const parent of animals) parent.lifespan = parent.age + 10;
    });
    world.wait(100);

    expect((await breeder.look()).animals).toEqual([]);
    expect((await buyer.look()).animals.find(({ id }) => id === baby.id).pedigree).toEqual(baby.pedigree);
    const dead = { whereabouts: "dead", death_cause: "old_age" };
    const [parent_a_id, parent_b_id] = baby.pedigree.map(({ id }) => id);
    expect(await registered(world, breeder)).toMatchObject([
      dead,
      dead,
      { id: baby.id, zoo_id: buyer.zooId, whereabouts: "zoo", parent_a_id, parent_b_id },
    ]);
    await world.expectCleanBooks();
  });

  it("holds an animal that was born and died within one catch-up", async () => {
    const harsh = await openTestWorld(await anyDatabase(), { shelter: false });
    const player = await harsh.newPlayer();
    await harsh.stage(player.zooId, ({ animals }) => {
      // Once its parents have died of their illness, the baby pines away.
      for (const [index, egg] of animals.entries()) {
        Object.assign(egg, {
          incubation: 0,
          age: TICKS_PER_DAY,
          health: 30,
          isIll: true,
          place: "pen",
          x: 14 + index,
          y: 11,
          busyFor: 600,
        });
      }
    });
    harsh.wait(20 * TICKS_PER_DAY);

    expect((await player.look()).animals).toEqual([]);
    const [a, b, baby] = await registered(harsh, player);
    expect([baby.parent_a_id, baby.parent_b_id].sort()).toEqual([a.id, b.id].sort());
    expect([a, b, baby].map(({ whereabouts }) => whereabouts)).toEqual(["dead", "dead", "dead"]);
    expect([baby.born_tick < a.ended_tick, a.ended_tick < baby.ended_tick]).toEqual([true, true]);
    await harsh.expectCleanBooks();
  });
});

describe("presence", () => {
  it("lasts 5 real minutes after a command or a touch, and a look does not count", async () => {
    const player = await world.newPlayer();
    async function ticksLeft() {
      const { presentUntil, worldTick } = await player.look();
      return presentUntil - worldTick;
    }
    world.wait(200);
    expect([await ticksLeft(), await ticksLeft()]).toEqual([100, 100]);
    await player.touch();
    expect(await ticksLeft()).toBe(300);
    world.wait(1000);
    await player.send({ type: "hire_keeper" });
    expect(await ticksLeft()).toBe(300);
  });

  it("is also shown by a command that is refused", async () => {
    const player = await world.newPlayer();
    world.wait(1000);
    expect(await player.send({ type: "dismiss_keeper" })).toMatchObject({ code: "no_keeper" });
    const { presentUntil, worldTick, report } = await player.look();
    expect([presentUntil - worldTick, report?.ticks]).toEqual([300, 1000]);
  });

  it("leaves a report that is stored until it is dismissed", async () => {
    const player = await world.newPlayer();
    world.wait(25 * TICKS_PER_DAY);
    expect((await player.look()).report).toBeNull();
    await player.touch();
    await world.zoos.closeAll();
    const { report, coins } = await player.look();
    expect(report).toMatchObject({ ticks: 20 * TICKS_PER_DAY + 300, coins: coins - 150 });

    await player.send({ type: "dismiss_report" });
    await world.zoos.closeAll();
    expect((await player.look()).report).toBeNull();
    await world.expectCleanBooks();
  });
});

describe("an upgraded truck", () => {
  it("is back in two thirds of the time", async () => {
    const [seller, buyer] = [await world.newPlayer(), await world.newPlayer()];
    const [{ position }, { position: home, worldTick }] = [await seller.look(), await buyer.look()];
    const slow = await buyer.buy(await seller.sell());
    await buyer.send({ type: "upgrade", facility: "truck" });
    const fast = await buyer.buy(await seller.sell());

    const ticks = 8 + Math.round(distanceBetween(position, home) / 40);
    expect([slow.due_tick - worldTick, fast.due_tick - worldTick]).toEqual([ticks, Math.ceil(ticks / 1.5)]);
  });
});
