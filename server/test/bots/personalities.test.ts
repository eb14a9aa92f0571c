import { SPECIES } from "@builazoo/shared/catalog/species";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { describe, expect, it } from "vitest";
import { shop } from "../../src/bots/habits/buying.ts";
import { list } from "../../src/bots/habits/selling.ts";
import { PERSONALITIES } from "../../src/bots/personalities/personalities.ts";
import { DEFAULT_TUNING } from "../../src/bots/tuning.ts";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { diceFrom } from "../../src/sim/dice.ts";
import { establishedZoo } from "../../src/sim/founding.ts";
import { charter } from "../support/zoo.ts";

/** A zoo of four common zebras. */
function outlookOf(strategy, news = {}) {
  const zoo = establishedZoo(charter(), [SPECIES.zebra]);
  for (const animal of zoo.animals) Object.assign(animal, { rarity: 1, age: animal.adultAge });
  const market = { offers: [], wanted: [], sales: [], census: new Map(), recentSellers: [], ...news };
  return { zoo, strategy, lines: [SPECIES.zebra], tuning: DEFAULT_TUNING, dice: diceFrom(charter().seed), ...market };
}

function buyersOf({ type, rarity, share, isBot }) {
  const buyers = Object.entries(PERSONALITIES).filter(([, strategy]) => {
    const outlook = outlookOf(strategy);
    const animal = createEgg(outlook.zoo, SPECIES[type], rarity, SPECIES[type].nativeBiome);
    const price = Math.floor(marketValue(animal) * share);
    return shop.decide({ ...outlook, offers: [{ id: "offer", price, animal, seller: { id: "zoo", is_bot: isBot } }] });
  });
  return buyers.map(([name]) => name);
}

describe("personalities", () => {
  it.each([
    ["a player's plain zebra at its value", { type: "zebra", rarity: 1, share: 1, isBot: false }, ["trader"]],
    ["a bot's plain zebra at its value", { type: "zebra", rarity: 1, share: 1, isBot: true }, []],
    ["a rarer zebra, dear", { type: "zebra", rarity: 2, share: 1.3, isBot: true }, ["breeder"]],
    ["a new species, a little cheap", { type: "tiger", rarity: 1, share: 0.9, isBot: true }, ["collector"]],
    ["a legendary, dear", { type: "tiger", rarity: 5, share: 1.2, isBot: true }, ["showman"]],
    ["anything at twice its value", { type: "zebra", rarity: 5, share: 2, isBot: false }, []],
  ])("differ over %s", (_, offer, buyers) => {
    expect(buyersOf(offer)).toEqual(buyers);
  });

  it("ask more when the species has lately fetched more", () => {
    const askedAfter = (price) => {
      const sales = Array(3).fill({ species: "zebra", price, value: 20 });
      return list.decide(outlookOf(PERSONALITIES.trader, { sales }));
    };
    const [usual, high] = [askedAfter(20), askedAfter(30)];
    expect([usual.reason, high.reason]).toEqual(
      [18, 23].map((price) => `A zebra worth 18; recent sales suggest ${price}`),
    );
    expect(high.intention.price).toBeGreaterThan(usual.intention.price);
  });
});
