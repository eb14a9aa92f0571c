import { AUCTION_LIMITS, AUCTION_TICKS, SOCIETY_AUCTION_EVERY_TICKS } from "@builazoo/shared/rules/market/auctions";
import { describe, expect, it } from "vitest";
import { browseAuctions } from "../../src/market/auctions/browse.ts";
import { openSocietysAuction } from "../../src/market/auctions/society.ts";
import { accepted, gainOf, lionsOf, noticesOf, shareWorld, TRIP } from "../support/dealers.ts";

const world = shareWorld();

const bidding = (auction_id, coins) => ({ type: "place_bid", auction_id, coins });

async function openAuction() {
  const seller = await world.dealer({});
  const [{ id: animal_id }] = seller.lions;
  const { auction_id: id } = await accepted(seller.send({ type: "start_auction", animal_id, price: 10 }));
  return { seller, animal_id, id };
}

async function endTheDay(...players) {
  for (const player of players) await player.leave();
  await world.expireAt(world.now() + AUCTION_TICKS);
  world.wait(TRIP);
}

describe("an auction", () => {
  it("goes to the highest hidden bid at one coin over the second, and refunds each loser at once", async () => {
    const { seller, animal_id, id } = await openAuction();
    const [first, best, late] = [await world.dealer(), await world.dealer(), await world.dealer()];
    expect(await first.send(bidding(id, 50))).toMatchObject({ is_leading: true, price: 10 });
    expect(await best.send(bidding(id, 200))).toMatchObject({ is_leading: true, price: 51 });
    expect(await late.send(bidding(id, 99))).toMatchObject({ is_leading: false, price: 100 });
    expect([await gainOf(world, first), await gainOf(world, best), await gainOf(world, late)]).toEqual([0, -200, 0]);
    expect(await noticesOf(first, "outbid")).toMatchObject([{ refund: 50 }]);

    await endTheDay(seller, best);
    expect([await gainOf(world, seller), await gainOf(world, best)]).toEqual([95, -100]);
    expect(await lionsOf(best)).toEqual([animal_id]);
    expect(await noticesOf(best, "auction_won")).toMatchObject([{ price: 100, refund: 100 }]);
    expect(await late.refusalOf(bidding(id, 300))).toBe("auction_gone");
  });

  it("keeps the earlier of two equal bids, and does not raise a leader's price for a higher maximum", async () => {
    const [{ id }, leader, rival] = [await openAuction(), await world.dealer(), await world.dealer()];
    await leader.send(bidding(id, 30));
    expect(await rival.send(bidding(id, 30))).toMatchObject({ is_leading: false, price: 30 });
    expect(await leader.send(bidding(id, 80))).toMatchObject({ is_leading: true, price: 30 });
    expect(await gainOf(world, leader)).toBe(-80);
  });

  it("refuses a bid that is low, unpaid, the seller's own, a full zoo's, or a new zoo's gift", async () => {
    const [{ seller, id }, bidder] = [await openAuction(), await world.dealer()];
    const [full, newcomer] = [await world.dealer(...Array(70).fill({})), await world.newcomer()];
    expect([
      await bidder.refusalOf(bidding(id, 9)),
      await bidder.refusalOf(bidding(id, 4000)),
      await seller.refusalOf(bidding(id, 20)),
      await full.refusalOf(bidding(id, 20)),
      await newcomer.refusalOf(bidding(id, 500)),
    ]).toEqual(["bid_too_low", "not_enough_coins", "own_offer", "zoo_full", "favour_too_large"]);
  });

  it("lets no zoo feel its way up to the leader's maximum, nor a new one open far too low", async () => {
    const [{ id }, leader, prober] = [await openAuction(), await world.dealer(), await world.dealer()];
    await leader.send(bidding(id, 300));
    for (let step = 1; step <= AUCTION_LIMITS.bidsInOne; step++) await accepted(prober.send(bidding(id, 20 * step)));
    expect(await prober.refusalOf(bidding(id, 200))).toBe("too_many_bids");

    const newcomer = await world.newcomer({});
    const starting = (price) => ({ type: "start_auction", animal_id: newcomer.lions[0].id, price });
    expect(await newcomer.refusalOf(starting(5))).toBe("favour_too_large");
    await accepted(newcomer.send(starting(80)));
  });

  it("gives the animal back if nobody bids, and can be cancelled only until somebody does", async () => {
    const [unsold, cancelled, wanted] = [await openAuction(), await openAuction(), await openAuction()];
    const cancelling = ({ id }) => ({ type: "cancel_auction", auction_id: id });
    await (await world.dealer()).send(bidding(wanted.id, 10));
    expect(await wanted.seller.refusalOf(cancelling(wanted))).toBe("auction_has_bids");
    await accepted(cancelled.seller.send(cancelling(cancelled)));
    await endTheDay(unsold.seller, cancelled.seller);
    for (const { seller, animal_id } of [unsold, cancelled]) expect(await lionsOf(seller)).toEqual([animal_id]);
    expect(await noticesOf(unsold.seller, "auction_unsold")).toHaveLength(1);
  });

  describe.each([
    ["deleted", (player) => player.erase()],
    ["banned", (player) => world.ban(player)],
  ])("with a zoo that is %s", (_, remove) => {
    it("refunds the leader if that was the seller", async () => {
      const [{ seller, id }, leader] = [await openAuction(), await world.dealer()];
      await leader.send(bidding(id, 70));
      await remove(seller);
      await world.sweep();
      expect(await noticesOf(leader, "bid_cancelled")).toMatchObject([{ refund: 70 }]);
      expect(await gainOf(world, leader)).toBe(0);
    });

    it("starts over, for a whole day, if that was the leader", async () => {
      const [{ id }, leader, other] = [await openAuction(), await world.dealer(), await world.dealer()];
      await leader.send(bidding(id, 300));
      await other.send(bidding(id, 200));
      world.wait(AUCTION_TICKS - 1);
      await remove(leader);
      await world.sweep();
      await world.expireAt(world.now() + AUCTION_TICKS - 1);
      expect(await other.send(bidding(id, 15))).toMatchObject({ is_leading: true, price: 10 });
    });
  });
});

describe("the conservation society", () => {
  const open = () => openSocietysAuction(world.db, world.zoos.context.world);
  const ofTheSociety = async () =>
    (await browseAuctions(world.db.sql, { limit: 100 })).items.filter(({ seller }) => !seller);

  it("opens one auction each half day, for a founder of a variant that none has, and destroys its price", async () => {
    await Promise.all([open(), open()]);
    const [{ id, animal, price }, ...others] = await ofTheSociety();
    const alike = `select from animals where type = '${animal.type}' and color_id = ${animal.colorId}`;
    expect([others, animal.pedigree, await world.rows(alike)]).toEqual([[], [], []]);

    const winner = await world.newcomer();
    await accepted(winner.send(bidding(id, price + 100)));
    world.wait(SOCIETY_AUCTION_EVERY_TICKS);
    await open();
    expect(await ofTheSociety()).toHaveLength(2);
    await endTheDay(winner);
    expect((await winner.look()).animals.map((own) => own.id)).toContain(animal.id);
    expect(await world.rows("select amount::int, to_account from transfers where reason = 'auctions'")).toEqual([
      { amount: price, to_account: "conservation" },
    ]);
  });
});
