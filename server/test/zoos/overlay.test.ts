import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { audit } from "../../src/ledger/audit.ts";
import { findLiving } from "../../src/market/studbook/living.ts";
import { plainCopy } from "../../src/sim/plain.ts";
import { mergeOverlay, patchBetween } from "../../src/zoos/format/overlay.ts";
import { takeLease } from "../../src/zoos/lifecycle/lease.ts";
import { anyDatabase, hasPostgres } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
afterEach(() => world.expectCleanBooks());

const feed = (player, lion = 0) => player.send({ type: "feed_animal", animal_id: player.lions[lion].id });
const crash = ({ zooId }) => world.zoos.use(zooId, async (zoo) => zoo.drop());

async function storedOf({ zooId }) {
  const [row] = await world.rows(`
    select snapshot::text as checkpoint, array(select patch::text from overlay_patches where zoo_id = id order by number) as overlay
    from zoos where id = '${zooId}'`);
  return row;
}

/** Its zoo is open, and has just been checkpointed. */
async function newPlayer(lions = 2) {
  const player = await world.newPlayer({ ...ESTABLISHED, lions: Array(lions).fill({ hunger: 50 }) });
  await player.touch();
  await world.zoos.use(player.zooId, (zoo) => zoo.save());
  return player;
}

describe("a patch", () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 0, 1.5, "", "a"),
      fc.array(tie("json"), { maxLength: 12, size: "max" }),
      fc.dictionary(fc.constantFrom("a", "b", "0", "10"), tie("json"), { noNullPrototype: true }),
    ),
  }));

  it("turns any value into any other, in the program and in SQL alike", async () => {
    const histories = fc.sample(fc.array(json, { minLength: 2, maxLength: 4 }), { seed: 2567, numRuns: 400 });
    const cases = histories.map((values) => ({
      first: { part: values[0] },
      last: { part: values.at(-1) },
      overlay: values.slice(1).map((part, place) => patchBetween({ part: values[place] }, { part }) ?? {}),
    }));
    const { rows } = await world.db.sql.execute(sql`
      select patched(given -> 'first', array(select jsonb_array_elements(given -> 'overlay'))) as merged
      from jsonb_array_elements(${JSON.stringify(cases)}) given`);

    const expected = cases.map(({ last }) => last);
    expect(cases.map(({ first, overlay }) => mergeOverlay(first, plainCopy(overlay)))).toEqual(expected);
    expect(rows.map(({ merged }) => merged)).toEqual(expected);
  });
});

describe("a command's commit", () => {
  it("leaves the checkpoint alone, and stores no more in a large zoo than in a small one", async () => {
    const sizes = [];
    for (const lions of [2, 12]) {
      const player = await newPlayer(lions);
      const { checkpoint } = await storedOf(player);
      await feed(player);
      const stored = await storedOf(player);
      expect(stored).toEqual({ checkpoint, overlay: [expect.any(String)] });
      sizes.push(stored.overlay[0].length);
    }
    expect(sizes[1]).toBe(sizes[0]);
    expect(sizes[0]).toBeLessThan(200);
  });

  it("outlives a crash, with its purchase, its reply and all that came before", async () => {
    const [seller, buyer] = [await newPlayer(), await newPlayer()];
    const [offer, id] = [await seller.sell(), randomUUID()];
    await feed(buyer);
    const reply = await buyer.buy(offer, id);
    await buyer.send({ type: "rename_animal", animal_id: buyer.lions[1].id, name: "Nala" });
    const before = await buyer.look();
    expect((await storedOf(buyer)).overlay).toHaveLength(3);
    await world.expectCleanBooks();

    await crash(buyer);

    expect(await buyer.look()).toEqual({ ...before, presentUntil: world.now() });
    expect(await buyer.buy(offer, id)).toEqual(reply);
  });

  it("stores nothing of a command that is refused, and goes on from the last patch", async () => {
    const [seller, buyer] = [await newPlayer(), await newPlayer()];
    const offer = await seller.sell();
    await feed(buyer);
    expect(await buyer.buy({ ...offer, price: offer.price + 1 })).toMatchObject({ code: "price_changed" });
    await feed(buyer, 1);
    const { coins, animals } = await buyer.look();

    await crash(buyer);

    expect((await storedOf(buyer)).overlay).toHaveLength(2);
    expect(await buyer.look()).toMatchObject({ coins, animals, trips: [] });
  });

  it("stores only the reply of a hold, which a retry gets even after a crash", async () => {
    const [seller, buyer] = [await newPlayer(), await newPlayer()];
    const hold = { id: randomUUID(), type: "hold_offer", offer_id: (await seller.sell()).offer_id };
    const stored = await storedOf(buyer);
    expect(await buyer.send(hold)).toEqual({ ok: true });
    expect(await buyer.send({ type: "release_hold" })).toEqual({ ok: true });
    expect(await storedOf(buyer)).toEqual(stored);

    await crash(buyer);
    await world.rows("update offers set held_until = now() - interval '1 hour' where held_by is not null");

    expect(await buyer.send(hold)).toEqual({ ok: true });
    expect(await world.rows("select from offers where held_until > now()")).toEqual([]);
    expect(await buyer.send({ id: hold.id, type: "release_hold" })).toMatchObject({ code: "id_reused" });
  });

  it("does not put off the end of a stud's rest", async () => {
    const player = await newPlayer();
    const { id } = player.lions[1];
    expect(await player.send({ type: "offer_stud", animal_id: id, fee: 10 })).toEqual({ ok: true });
    await world.stage(player.zooId, ({ animals: [, stud] }) => Object.assign(stud, { restedAt: stud.age + 500 }));
    const restedTick = async () => (await findLiving(world.db.sql, [id])).get(id).restedTick;
    await feed(player);
    const before = await restedTick();

    world.wait(20);
    await feed(player);

    expect((await storedOf(player)).overlay).not.toEqual([]);
    expect([before, await restedTick()]).toEqual([world.now() + 480, world.now() + 480]);
  });

  it("shows in the studbook at once", async () => {
    const player = await newPlayer();
    const { id } = player.lions[1];
    await feed(player, 1);
    await player.send({ type: "rename_animal", animal_id: id, name: "Nala" });

    const { hunger } = (await player.look()).animals[1];
    expect(hunger).toBeLessThan(50);
    expect((await findLiving(world.db.sql, [id])).get(id).animal).toMatchObject({ name: "Nala", hunger });
  });

  it.each([
    ["an animal leaves", (player) => player.sell()],
    ["the plot changes", (player) => player.send({ type: "build_pen", animal_id: player.lions[0].id })],
    ["the last one is over a game hour old", (player) => feed(player, world.wait(61))],
    ["the zoo closes", () => world.zoos.closeAll()],
    ["the zoo is deleted", (player) => player.erase()],
  ])("gives way to a checkpoint when %s", async (_when, act) => {
    const player = await newPlayer();
    await feed(player);
    const { checkpoint } = await storedOf(player);
    await act(player);

    const stored = await storedOf(player);
    expect(stored.checkpoint).not.toBe(checkpoint);
    // The hour's own ticks may have made the checkpoint, just ahead of the command.
    expect(stored.overlay.filter((patch) => patch.includes('"meals":1'))).toEqual([]);
  });
});

describe("an overlay", () => {
  it.each([
    ["coins", { coins: 999 }, "but 999 in its snapshot"],
    ["an animal", { animals: { 0: { id: randomUUID() } } }, "but is not registered so"],
    ["an order", { wanted: { 0: [{ id: randomUUID() }] } }, "is open in only one"],
  ])("that makes up %s fails the audit", async (_what, patch, detail) => {
    const player = await newPlayer();
    await feed(player);
    await world.rows(`update overlay_patches set patch = '${JSON.stringify(patch)}' where zoo_id = '${player.zooId}'`);

    expect(await audit(world.db.sql)).toContainEqual(
      expect.objectContaining({ detail: expect.stringContaining(detail) }),
    );
    await world.zoos.closeAll();
  });

  it("that has lost a patch fails the audit, and its zoo does not open without it", async () => {
    const player = await newPlayer();
    await feed(player);
    await player.send({ type: "allow_breeding", animal_id: player.lions[0].id, allowed: false });
    await crash(player);
    const [{ patch }] = await world.rows(
      `delete from overlay_patches where zoo_id = '${player.zooId}' and number = 2 returning patch::text`,
    );

    expect(await audit(world.db.sql)).toMatchObject([{ detail: `zoo ${player.zooId} has 1 of its 2 patches` }]);
    await expect(player.look()).rejects.toThrow("has 1 of its 2 patches");
    await world.rows(`insert into overlay_patches values ('${player.zooId}', 2, '${patch}')`);
  });

  it.skipIf(!hasPostgres)("has the patch of a commit that the opening had to wait for", async () => {
    const player = await newPlayer();
    let opening;
    await world.db.transaction(async (tx) => {
      await tx.execute(`update zoos set patches = 1 where id = '${player.zooId}'`);
      await tx.execute(`insert into overlay_patches values ('${player.zooId}', 1, '{"rations":77}')`);
      opening = takeLease(world.db.sql, player.zooId, world.zoos.holder);
      await expect
        .poll(() =>
          world.rows("select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"),
        )
        .toHaveLength(1);
    });

    expect((await opening).overlay).toEqual([{ rations: 77 }]);
  });
});
