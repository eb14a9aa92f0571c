import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { KeptReading } from "../../src/db/kept-reading.ts";
import { MOST_WAITING_TURNS, Turns } from "../../src/db/turns.ts";

describe("turns", () => {
  it("run one read of a reader at a time, and let another reader in ahead of the rest", async () => {
    const turns = new Turns(1);
    const order = [];
    const ask = (name) => turns.take(name, async () => order.push(await nextTurn(name)));
    const hasty = Array.from({ length: MOST_WAITING_TURNS + 1 }, () => ask("hasty"));
    expect([turns.isBehind("hasty"), turns.isBehind("calm")]).toEqual([true, false]);
    await Promise.all([...hasty, ask("calm")]);
    expect([order.indexOf("calm"), turns.isBehind("hasty")]).toEqual([1, false]);
  });

  it("make a reader rest after a long read, even one that failed, and nobody else", async () => {
    const turns = new Turns(1);
    await expect(turns.take("hasty", () => sleep(250).then(() => Promise.reject(new Error("No"))))).rejects.toThrow(
      "No",
    );
    const ask = (name) => turns.take(name, async () => name);
    const [hasty, calm] = [ask("hasty"), nextTurn().then(() => ask("calm"))];
    expect([await Promise.race([hasty, calm]), await hasty]).toEqual(["calm", "hasty"]);
  });
});

describe("a kept reading", () => {
  function costing(ms) {
    const scene = { now: 0, readings: 0, isDown: false };
    const read = async () => {
      scene.now += await nextTurn(ms);
      if (scene.isDown) throw new Error("Down");
      return ++scene.readings;
    };
    return Object.assign(scene, { kept: new KeptReading(read, () => scene.now) });
  }

  it("is shared by all who ask, and renewed behind them", async () => {
    const scene = costing(100);
    expect(await Promise.all([scene.kept.get(), scene.kept.get()])).toEqual([1, 1]);
    const after = async (ms) => {
      scene.now += ms;
      return nextTurn(await scene.kept.get());
    };
    expect([await after(4000), await after(0), await after(1000), await after(0)]).toEqual([1, 1, 1, 2]);
  });

  it.each([
    [2, 500],
    [10_000, 300_000],
  ])("that took %i ms is not given at an age of %i, even if the next fails", async (cost, age) => {
    const scene = costing(cost);
    await scene.kept.get();
    Object.assign(scene, { now: age, isDown: true });
    await expect(scene.kept.get()).rejects.toThrow("Down");
    scene.isDown = false;
    expect(await scene.kept.get()).toBe(2);
  });
});
