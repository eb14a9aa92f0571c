import { describe, expect, it } from "vitest";
import { bestPairing, breedersFor } from "../src/state/pairing.ts";
import { Shipping } from "../src/state/shipping.ts";

const CONTRACT = { species: "lion", color_id: 3, least_rarity: 3 };

function lion(changes) {
  const usual = { type: "lion", stage: "young", color_id: 3, rarity: 3, mutation_factor: 0, pedigree: "[]" };
  return { id: crypto.randomUUID(), ...usual, ...changes };
}

const pairingAmong = (...animals) => bestPairing(CONTRACT, breedersFor(CONTRACT, animals), 0);

describe("the best pair for a contract", () => {
  it("is the one whose young are likeliest to have its colour and its stars", () => {
    const [a, b] = [lion(), lion({ rarity: 2 })];
    const { parents, chance } = pairingAmong(lion({ color_id: 9, rarity: 2 }), b, a);
    expect(parents).toEqual([a, b]);
    // Half of them have three stars, and 97% keep their parents' colour.
    expect(chance).toBeCloseTo(0.5 * 0.97);
  });

  it("is never of kin, of an elder, of another species, or without a chance", () => {
    const mother = lion();
    const pedigree = JSON.stringify([{ line: "a", id: mother.id, name: "", rarity: 3, colorId: 3 }]);
    for (const other of [lion({ pedigree }), lion({ stage: "old" }), lion({ type: "zebra" }), lion({ rarity: 1 })]) {
      expect(pairingAmong(mother, other)).toBeUndefined();
    }
  });
});

it("sends a shipment only from the hand, and only once", () => {
  const sent = [];
  const shipping = new Shipping((intention) => sent.push(intention));
  const [first, second] = [{ intention: "first" }, { intention: "second" }];
  shipping.prepare(first);
  shipping.take();
  shipping.prepare(second);
  shipping.drop(second);
  shipping.take();
  shipping.drop(first);
  expect(sent).toEqual([]);
  shipping.drop(second);
  shipping.drop(second);
  expect(sent).toEqual(["second"]);
});
