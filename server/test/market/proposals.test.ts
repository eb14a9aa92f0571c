import { PROBATION } from "@builazoo/shared/economy";
import { PROPOSAL_LIMITS, PROPOSAL_TICKS } from "@builazoo/shared/rules/market/proposals";
import { describe, expect, it } from "vitest";
import { addTie } from "../../src/friends/ties.ts";
import { accepted, gainOf, lionsOf, noticesOf, shareWorld, TRIP } from "../support/dealers.ts";

const world = shareWorld();

const proposing = ({ zooId }, terms) => ({ type: "send_proposal", zoo_id: zooId, ...terms });
const propose = async (from, to, terms) => (await accepted(from.send(proposing(to, terms)))).proposal_id;
const accepting = (proposal_id) => ({ type: "accept_proposal", proposal_id });

/** A lion and 40 coins, for a lion. */
async function openSwap() {
  const [sender, recipient] = [await world.dealer({}), await world.dealer({})];
  const [[{ id: given }], [{ id: taken }]] = [sender.lions, recipient.lions];
  const id = await propose(sender, recipient, { give_animal_id: given, give_coins: 40, take_animal_id: taken });
  return { sender, recipient, given, taken, id };
}

describe("a proposal", () => {
  it("holds what its sender gives, and swaps both sides by truck while the sender is away", async () => {
    const { sender, recipient, given, taken, id } = await openSwap();
    expect([await lionsOf(sender), await gainOf(world, sender)]).toEqual([[], -40]);
    await sender.leave();
    await world.zoos.closeAll();

    expect(await noticesOf(recipient, "proposal_received")).toMatchObject([{ proposal_id: id }]);
    await accepted(recipient.send(accepting(id)));
    expect(await world.holderOf({ animal_id: given })).toEqual([recipient.zooId, "truck"]);
    expect(await world.holderOf({ animal_id: taken })).toEqual([sender.zooId, "truck"]);
    world.wait(TRIP);
    expect([await lionsOf(sender), await lionsOf(recipient)]).toEqual([[taken], [given]]);
    expect([await gainOf(world, sender), await gainOf(world, recipient)]).toEqual([-40, 38]);
    expect(await noticesOf(sender, "proposal_accepted")).toHaveLength(1);
    expect(await recipient.refusalOf(accepting(id))).toBe("proposal_gone");
  });

  it("can ask for coins, which the recipient must have", async () => {
    const [seller, buyer] = [await world.dealer({}, {}), await world.dealer()];
    const [fair, dear] = [
      await propose(seller, buyer, { give_animal_id: seller.lions[0].id, take_coins: 100 }),
      await propose(seller, buyer, { give_animal_id: seller.lions[1].id, take_coins: 4000 }),
    ];
    expect(await buyer.refusalOf(accepting(dear))).toBe("not_enough_coins");
    await accepted(buyer.send(accepting(fair)));
    expect([await gainOf(world, seller), await gainOf(world, buyer)]).toEqual([95, -100]);
  });

  it("can be accepted only by its recipient, and not once it is countered", async () => {
    const { sender, recipient, given, taken, id } = await openSwap();
    for (const other of [sender, await world.dealer()])
      expect(await other.refusalOf(accepting(id))).toBe("proposal_gone");

    const terms = { counters: id, give_animal_id: taken, take_animal_id: given, take_coins: 90 };
    const counter = await propose(recipient, sender, terms);
    expect(await recipient.refusalOf(accepting(id))).toBe("proposal_gone");
    expect(await noticesOf(sender, "proposal_ended")).toMatchObject([{ ending: "countered", refund: 40 }]);
    await accepted(sender.send(accepting(counter)));
    expect([await gainOf(world, sender), await gainOf(world, recipient)]).toEqual([-90, 85]);
  });

  it.each([
    ["declined", ({ recipient, id }) => recipient.send({ type: "decline_proposal", proposal_id: id })],
    ["declined", ({ recipient, sender }) => addTie(world.db.sql, recipient.zooId, sender.zooId, "block")],
    ["expired", () => world.expireAt(world.now() + PROPOSAL_TICKS)],
    ["animal_gone", ({ recipient, taken }) => recipient.send({ type: "release_animal", animal_id: taken })],
    ["animal_gone", async ({ recipient }) => (await world.dealer()).buy(await recipient.sell())],
    ["zoo_gone", ({ recipient }) => recipient.erase()],
    ["zoo_gone", ({ recipient }) => world.ban(recipient)],
  ])("is refunded whole, with a notice that says %s (%#)", async (ending, end) => {
    const swap = await openSwap();
    await swap.sender.leave();
    await end(swap);
    await world.sweep();
    expect(await noticesOf(swap.sender, "proposal_ended")).toMatchObject([
      { proposal_id: swap.id, ending, refund: 40 },
    ]);
    expect([await lionsOf(swap.sender), await gainOf(world, swap.sender)]).toEqual([[swap.given], 0]);
  });

  it("cannot be accepted once it is withdrawn, or its sender is banned", async () => {
    const [withdrawn, banned] = [await openSwap(), await openSwap()];
    await accepted(withdrawn.sender.send({ type: "withdraw_proposal", proposal_id: withdrawn.id }));
    await world.ban(banned.sender);
    for (const { recipient, id } of [withdrawn, banned])
      expect(await recipient.refusalOf(accepting(id))).toBe("proposal_gone");
    expect([await lionsOf(withdrawn.sender), await gainOf(world, withdrawn.sender)]).toEqual([[withdrawn.given], 0]);
  });

  it("waits while the recipient's zoo is full, or the animal asked for is ill", async () => {
    const [sender, full] = [await world.dealer({}), await world.dealer(...Array(70).fill({}))];
    const gift = await propose(sender, full, { give_animal_id: sender.lions[0].id });
    expect(await full.refusalOf(accepting(gift))).toBe("zoo_full");

    const { recipient, id } = await openSwap();
    await world.stage(recipient.zooId, ({ animals }) => Object.assign(animals[0], { isIll: true }));
    expect(await recipient.refusalOf(accepting(id))).toBe("unfit_to_travel");
  });

  it("cannot ask for an animal that is not for trade, or is another zoo's", async () => {
    const [sender, keeper, other] = [await world.dealer(), await world.dealer({}), await world.dealer({})];
    const asking = ({ lions }) => proposing(keeper, { give_coins: 5, take_animal_id: lions[0].id });
    const allow = (allowed) => keeper.send({ type: "allow_trade", animal_id: keeper.lions[0].id, allowed });
    await allow(false);
    expect([await sender.refusalOf(asking(keeper)), await sender.refusalOf(asking(other))]).toEqual([
      "not_for_trade",
      "unknown_animal",
    ]);
    await allow(true);
    await accepted(sender.send(asking(keeper)));
  });

  it("is limited by sender, by recipient and by day", async () => {
    const sender = await world.dealer();
    const gift = (to) => proposing(to, { give_coins: 1 });
    const pestered = await world.dealer();
    for (let sent = 0; sent < PROPOSAL_LIMITS.sentToOneADay; sent++) {
      const { proposal_id } = await accepted(sender.send(gift(pestered)));
      await sender.send({ type: "withdraw_proposal", proposal_id });
    }
    expect(await sender.refusalOf(gift(pestered))).toBe("too_many_proposals");

    const replies = [];
    for (const to of [await world.dealer(), await world.dealer(), await world.dealer()])
      for (let sent = 0; sent < 3; sent++) replies.push((await sender.send(gift(to))).ok);
    expect(replies).toEqual([true, true, false, true, true, false, true, false, false]);
  });

  it("lets a new zoo give a little, and no more over several gifts", async () => {
    const [giver, friend] = [await world.newcomer(), await world.dealer()];
    const id = await propose(giver, friend, { give_coins: PROBATION.gives });
    expect(await giver.refusalOf(proposing(friend, { give_coins: 1 }))).toBe("favour_too_large");
    await accepted(friend.send(accepting(id)));
    expect(await giver.refusalOf(proposing(friend, { give_coins: 1 }))).toBe("favour_too_large");
  });
});
