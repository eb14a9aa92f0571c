import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { expect, it } from "vitest";
import { Scheduler } from "../../balance/scheduler.ts";

it("runs one script at a time, by the clock and then by who waited first", async () => {
  const clock = new Scheduler();
  const heard = [];
  const say = async (ticks, word) => {
    await clock.wait(ticks);
    // Real time passes here, as it does in a query, and nobody else may run meanwhile.
    await new Promise((done) => setImmediate(done));
    heard.push(`${word} at ${clock.tick - FIRST_TICK}`);
    return word;
  };
  const results = await clock.together([
    () => say(30, "a"),
    async () => [...(await clock.inTurn(2, 20, (number) => say(5, `b${number}`))), await say(15, "c")],
    () => clock.inTurn(0, 20, () => say(0, "nobody")),
  ]);
  expect(heard).toEqual(["b0 at 5", "b1 at 15", "a at 30", "c at 30"]);
  expect(results).toEqual(["a", ["b0", "b1", "c"], []]);
});

it("stops every script when one fails", async () => {
  const clock = new Scheduler();
  const forEver = async () => {
    for (;;) await clock.wait(1);
  };
  const failing = async () => {
    await clock.wait(5);
    throw new Error("Broken");
  };
  await expect(clock.together([forEver, failing])).rejects.toThrow("Broken");
  expect(clock.tick).toBe(FIRST_TICK + 5);
});
