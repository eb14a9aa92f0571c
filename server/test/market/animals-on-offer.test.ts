import { randomUUID } from "node:crypto";
import { OffersQuery } from "@builazoo/shared/protocol/queries";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { areKin, lineOf } from "@builazoo/shared/rules/animals/breeding";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { browseOffers } from "../../src/market/offers/browse.ts";
import { otherValue } from "../support/animal-fields.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

const LINES = ["a", "b", "aa", "ab", "ba", "bb"];

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

/** Few forebears to choose from, so that about half of all pairs share one. */
function pedigreesAmong(ids) {
  return fc
    .tuple(fc.shuffledSubarray(LINES), fc.shuffledSubarray(ids, { minLength: LINES.length }))
    .map(([lines, chosen]) => lines.map((line, index) => forebear(line, { id: chosen[index] })));
}

describe("kinship", () => {
  it("is the same in the search for a mate, in a wanted order and in a pen", async () => {
    const ids = Array.from({ length: 24 }, () => randomUUID());
    const sellers = [];
    for (const [index, pedigree] of fc.sample(pedigreesAmong(ids), { seed: 1, numRuns: 8 }).entries()) {
      const forebears = pedigree.filter(({ id }) => id !== ids[index]);
      sellers.push(await world.newPlayer({ lions: [{ id: ids[index], pedigree: forebears }] }));
    }
    for (const seller of sellers) await seller.sell();
    const buyer = await world.newPlayer();
    const onOffer = (await buyer.browse()).map(({ animal }) => animal);
    expect(onOffer).toHaveLength(sellers.length);

    const verdicts = new Set();
    const seekers = fc.record({ id: fc.constantFrom(...ids), pedigree: pedigreesAmong(ids) });
    const property = fc.asyncProperty(seekers, async (seeker) => {
      const search = { ...OffersQuery.parse({}), mateFor: { ...seeker, type: "lion" } };
      const { items } = await browseOffers(world.db.sql, { id: buyer.zooId, x: 0, y: 0 }, search);
      const order = { species: "lion", least_rarity: 1, color_id: null, kin_ids: lineOf(seeker) };
      const strangers = onOffer.filter((animal) => !areKin(seeker, animal));
      expect(items.map(({ animal }) => animal)).toEqual(strangers);
      expect(onOffer.filter((animal) => fulfils(order, { ...animal, stage: "mature" }))).toEqual(strangers);
      for (const animal of onOffer) verdicts.add(strangers.includes(animal));
    });
    await fc.assert(property, { seed: 2, numRuns: 100 });
    expect(verdicts).toEqual(new Set([true, false]));
  });
});

describe("every field of an animal", () => {
  /** A seller whose one animal has a value of its own in each field, but for those that would bar a sale. */
  async function sellerOfOddAnimal() {
    const [plain] = (await world.newPlayer({ lions: [{}] })).lions;
    const odd = Object.fromEntries(Object.keys(Animal.shape).map((field) => [field, otherValue(plain, field)]));
    const animal = { ...odd, id: randomUUID(), isIll: false };
    return { animal, seller: await world.newPlayer({ ...ESTABLISHED, lions: [animal] }) };
  }

  it("reaches an offer, and the buyer's truck", async () => {
    const { animal, seller } = await sellerOfOddAnimal();
    const buyer = await world.newPlayer(ESTABLISHED);
    const offer = await seller.sell();
    expect((await buyer.browse()).find(({ id }) => id === offer.offer_id).animal).toEqual(animal);
    await buyer.buy(offer);
    expect((await buyer.look()).trips.map((trip) => trip.animal)).toEqual([animal]);
  });

  it("reaches the truck by letter, when an order is filled", async () => {
    const { animal, seller } = await sellerOfOddAnimal();
    const buyer = await world.newPlayer(ESTABLISHED);
    await seller.fill(await buyer.want({ species: animal.type }), animal);
    expect((await buyer.look()).trips.map((trip) => trip.animal)).toEqual([animal]);
  });
});
