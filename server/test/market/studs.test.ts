import { restTicks } from "@builazoo/shared/rules/animals/breeding";
import { describe, expect, it } from "vitest";
import { addTie } from "../../src/friends/ties.ts";
import { accepted, gainOf, lionsOf, noticesOf, shareWorld } from "../support/dealers.ts";
import { forebear } from "../support/zoo.ts";

const world = shareWorld();
const FEE = 40;

async function atStud(changes = {}, terms = {}) {
  const owner = await world.dealer(changes);
  const [stud] = owner.lions;
  await accepted(owner.send({ type: "offer_stud", animal_id: stud.id, fee: FEE, ...terms }));
  return { owner, stud };
}

const hiring = (stud, { lions }, fee = FEE) => ({ type: "hire_stud", stud_id: stud.id, animal_id: lions[0].id, fee });

describe("a stud", () => {
  it("stays at home, has a baby in the hirer's zoo, and earns its absent owner the fee", async () => {
    const [{ owner, stud }, hirer] = [await atStud(), await world.dealer({})];
    await owner.leave();
    await world.zoos.closeAll();
    const { animal_id } = await accepted(hirer.send(hiring(stud, hirer)));

    const baby = (await hirer.look()).animals.find(({ id }) => id === animal_id);
    expect(baby.pedigree.map(({ id }) => id)).toEqual([hirer.lions[0].id, stud.id]);
    expect(await lionsOf(owner)).toEqual([stud.id]);
    expect([await gainOf(world, owner), await gainOf(world, hirer)]).toEqual([38, -FEE]);
    expect(await noticesOf(owner, "stud_hired")).toMatchObject([{ baby_id: animal_id, proceeds: 38 }]);
    for (const parent of [(await owner.look()).animals[0], (await hirer.look()).animals[0]])
      expect(parent.restedAt).toBe(parent.age + restTicks(1));
  });

  it("has one taker of two at once, and is free again after its rest", async () => {
    const [{ stud }, ...rivals] = [await atStud(), await world.dealer({}), await world.dealer({})];
    const replies = await Promise.all(rivals.map((rival) => rival.send(hiring(stud, rival))));
    expect(replies.map(({ code }) => code ?? "ok").sort()).toEqual(["cannot_breed", "ok"]);
    const loser = rivals[replies.findIndex(({ ok }) => !ok)];
    expect(await gainOf(world, loser)).toBe(0);
    world.wait(restTicks(1));
    await accepted(loser.send(hiring(stud, loser)));
  });

  it("costs nothing when no baby can be born", async () => {
    const mother = forebear("a");
    const { stud } = await atStud({ pedigree: [mother] });
    const unfit = [{ pedigree: [mother] }, { type: "tiger" }, { age: 1 }, { isIll: true }, { restedAt: 1_000_000 }];
    for (const changes of unfit) {
      const hirer = await world.dealer(changes);
      expect(await hirer.refusalOf(hiring(stud, hirer))).toBe("cannot_breed");
    }
    const [bargainer, full] = [await world.dealer({}), await world.dealer(...Array(70).fill({}))];
    expect(await bargainer.refusalOf(hiring(stud, bargainer, FEE - 1))).toBe("price_changed");
    expect(await full.refusalOf(hiring(stud, full))).toBe("zoo_full");
  });

  it("can be reserved for a friend, and kept from a zoo that is blocked", async () => {
    const [friend, stranger] = [await world.dealer({}), await world.dealer({})];
    const [reserved, open] = [await atStud({}, { reserved_for: friend.zooId }), await atStud()];
    await addTie(world.db.sql, open.owner.zooId, stranger.zooId, "block");
    expect(await stranger.refusalOf(hiring(reserved.stud, stranger))).toBe("stud_gone");
    expect(await stranger.refusalOf(hiring(open.stud, stranger))).toBe("not_welcome");
    await accepted(friend.send(hiring(reserved.stud, friend)));
  });

  it.each([
    ["withdrawn", ({ owner, stud }) => owner.send({ type: "withdraw_stud", animal_id: stud.id })],
    ["put on sale", ({ owner }) => owner.sell()],
    ["released", ({ owner, stud }) => owner.send({ type: "release_animal", animal_id: stud.id })],
    ["in a deleted zoo", ({ owner }) => owner.erase()],
    ["in a banned zoo", ({ owner }) => world.ban(owner)],
  ])("cannot be hired once it is %s", async (_, end) => {
    const [offered, hirer] = [await atStud(), await world.dealer({})];
    await end(offered);
    expect(await hirer.refusalOf(hiring(offered.stud, hirer))).toBe("stud_gone");
  });

  it("is no way for a new zoo to give its coins away", async () => {
    const [{ stud }, hirer] = [await atStud({ rarity: 5 }, { fee: 75 }), await world.newcomer({})];
    expect(await hirer.refusalOf(hiring(stud, hirer, 75))).toBe("favour_too_large");
  });
});
