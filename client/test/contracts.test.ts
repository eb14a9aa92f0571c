import { expect, it } from "vitest";
import { Shipping } from "../src/state/shipping.ts";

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
