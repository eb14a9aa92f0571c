import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { answerProposals } from "../../src/bots/habits/answering.ts";
import { bid } from "../../src/bots/habits/bidding.ts";
import { offerStuds } from "../../src/bots/habits/studs.ts";
import { stockOf } from "../../src/bots/stock.ts";
import { animalOf, decide, give, situationOf } from "./situation.ts";

function answerTo(situation, { animal, ...terms }) {
  const ware = animal && { animal, earlierSales: [], seller: { id: "player", isBot: false } };
  const nothing = { giveAnimalId: animal?.id ?? null, giveCoins: 0, takeAnimalId: null, takeCoins: 0 };
  const proposal = { id: "proposal", fromZooId: "player", ...nothing, ware, ...terms };
  return decide(answerProposals, { ...situation, proposals: [proposal] });
}

describe("a bot that gets a proposal", () => {
  it("thanks for a gift", () => {
    expect(answerTo(situationOf(), { giveCoins: 5 })).toMatchObject({ type: "accept_proposal", phrase: "thanks" });
  });

  it("names its price for a spare animal, and accepts that price", () => {
    const situation = situationOf();
    const { id: takeAnimalId } = give(situation, "lion");
    expect(answerTo(situation, { takeAnimalId, giveCoins: 1 })).toMatchObject({ phrase: "too_low" });
    const counter = answerTo(situation, { takeAnimalId, giveCoins: 10 });
    expect(counter).toMatchObject({ counters: "proposal", give_animal_id: takeAnimalId, phrase: "my_price" });
    expect(answerTo(situation, { takeAnimalId, giveCoins: counter.take_coins - 1 }).type).toBe("send_proposal");
    expect(answerTo(situation, { takeAnimalId, giveCoins: counter.take_coins }).type).toBe("accept_proposal");
  });

  it("keeps its breeding pair at any price, and says so", () => {
    const situation = situationOf();
    const [{ id: takeAnimalId }] = stockOf({ ...situation }).pairs;
    expect(answerTo(situation, { takeAnimalId, giveCoins: 4000 })).toMatchObject({
      type: "decline_proposal",
      phrase: "keeping_it",
    });
  });

  it("offers less for an animal that is too dear", () => {
    const situation = situationOf();
    const animal = animalOf(situation, "lion");
    const going = situation.prices.of(animal);
    const { give_coins, take_animal_id } = answerTo(situation, { animal, takeCoins: 3 * going });
    expect([take_animal_id, give_coins < 1.1 * going]).toEqual([animal.id, true]);
  });
});

describe("a bot", () => {
  it("bids in a few auctions, and never much over the going price for a player's animal", () => {
    const situation = situationOf();
    const animal = animalOf(situation, "lion");
    const bids = Array.from({ length: 200 }, (_, number) => {
      const id = `${number.toString(16).padStart(8, "0")}${randomUUID().slice(8)}`;
      const auction = {
        id,
        animal,
        earlierSales: [],
        seller: { id: "player", isBot: false },
        price: 1,
        leaderZooId: null,
      };
      return decide(bid, { ...situation, auctions: [auction] })?.coins ?? [];
    }).flat();
    expect(bids.length).toBeGreaterThan(15);
    expect(bids.length).toBeLessThan(50);
    expect(Math.max(...bids)).toBeLessThan(1.1 * situation.prices.of(animal));
  });

  it("offers only a sought-after animal at stud", () => {
    const situation = situationOf();
    expect(decide(offerStuds, situation)).toBeUndefined();
    for (const animal of situation.zoo.animals) animal.rarity = 3;
    expect(decide(offerStuds, situation)).toMatchObject({ type: "offer_stud" });
  });
});
