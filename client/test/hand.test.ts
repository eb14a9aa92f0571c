import { setImmediate as settled } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Hand } from "../src/state/hand.ts";

const lot = (id, price = 10) => ({ offer: { id, price } });

/** `refusals` gives a code for some commands, each as its type and its offer. */
function handWith(refusals = {}, isConnected = true) {
  const [sent, told] = [[], []];
  async function send({ type, offer_id, price }) {
    const command = [type, offer_id, price].filter(Boolean).join(" ");
    sent.push(command);
    return refusals[command] ? { ok: false, code: refusals[command] } : { ok: true };
  }
  return { hand: new Hand({ send, isConnected }, (code) => told.push(code)), sent, told };
}

describe("the hand", () => {
  it("holds an offer once however often it is taken, and buys it without letting go first", async () => {
    const { hand, sent } = handWith();
    hand.take(lot("a"));
    hand.take(lot("a", 12));
    await hand.buy(hand.lot.value);
    hand.letGo();
    expect(sent).toEqual(["hold_offer a", "buy_offer a 12"]);
  });

  it("releases an offer that it failed to buy", async () => {
    const { hand, sent, told } = handWith({ "buy_offer a 10": "price_changed" });
    hand.take(lot("a"));
    await hand.buy(hand.lot.value);
    expect([sent.at(-1), told]).toEqual(["release_hold", ["price_changed"]]);
  });

  it("keeps in silence an offer that it cannot hold again yet, and frees the one before it", async () => {
    const { hand, sent, told } = handWith({ "hold_offer b": "hold_too_soon" });
    hand.take(lot("a"));
    hand.take(lot("b"));
    await settled();
    expect([hand.offerId.value, sent.at(-1), told]).toEqual(["b", "release_hold", []]);
  });

  it("drops an offer that another zoo holds, but not the next one for a late refusal", async () => {
    const { hand, told } = handWith({ "hold_offer a": "offer_held" });
    hand.take(lot("a"));
    await settled();
    expect([hand.offerId.value, told]).toEqual([undefined, ["offer_held"]]);
    hand.take(lot("a"));
    hand.take(lot("b"));
    await settled();
    expect([hand.offerId.value, told]).toEqual(["b", ["offer_held"]]);
  });

  it("queues no hold while offline", () => {
    const { hand, sent } = handWith({}, false);
    hand.take(lot("a"));
    hand.letGo();
    expect(sent).toEqual([]);
  });
});
