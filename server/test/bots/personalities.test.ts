import { SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { describe, expect, it } from "vitest";
import { browse } from "../../src/bots/habits/buying.ts";
import { PERSONALITIES } from "../../src/bots/personalities/personalities.ts";
import { addOffer, animalOf, situationOf } from "./situation.ts";

const { shares } = BOT_BUYING;

/** Those that would buy it when they look through the offers, with their reasons. */
function buyersOf({ type, share, ...traits }) {
  const reasons = Object.entries(PERSONALITIES).flatMap(([name, strategy]) => {
    const situation = situationOf({ strategy: { ...strategy, curiosity: 1 } });
    addOffer(situation, animalOf(situation, type, traits), share);
    const decision = browse.decide(situation);
    return decision ? [[name, decision.reason.split(", at")[0]]] : [];
  });
  return Object.fromEntries(reasons);
}

const all = (reason) => Object.fromEntries(Object.keys(PERSONALITIES).map((name) => [name, reason]));

describe("personalities", () => {
  it.each([
    ["a plain zebra at its price", { type: "zebra", share: 1 }, {}],
    ["a cheap zebra", { type: "zebra", share: shares.bargain }, { trader: "A bargain, to sell on" }],
    ["a rarer zebra, dear", { type: "zebra", rarity: 2, share: shares.mate }, { breeder: "A rarer partner" }],
    [
      "a legendary zebra, a little dear",
      { type: "zebra", rarity: 5, share: shares.star },
      { breeder: "A rarer partner", showman: "A star for the show" },
    ],
    [
      "a colour that its pens could show",
      { type: "zebra", colorId: SPECIES.zebra.nativeBiome + 1, share: shares.novelty },
      all("A novelty for its visitors"),
    ],
    [
      "a species that no pen of its suits",
      { type: "polar_bear", share: shares.novelty },
      { ...all("Missing from its album"), collector: "A species that it never had" },
    ],
    ["anything at twice its price", { type: "zebra", rarity: 5, share: 2 }, {}],
  ])("differ over %s", (_, offer, buyers) => {
    expect(buyersOf(offer)).toEqual(buyers);
  });
});
