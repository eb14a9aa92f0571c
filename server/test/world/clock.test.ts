import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { steadyTimer } from "../../src/host/steady-time.ts";
import { RunningClock } from "../../src/world/clock.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase, newFolder } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

const HOUR_MS = 3_600_000;

/** A clock on a machine whose system time and monotonic timer the test moves. */
function onFakeMachine() {
  const machine = { wall: 1e12, timer: 0 };
  const spies = [
    vi.spyOn(Date, "now").mockImplementation(() => machine.wall),
    vi.spyOn(performance, "now").mockImplementation(() => machine.timer),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  machine.run = (ms) => Object.assign(machine, { wall: machine.wall + ms, timer: machine.timer + ms });
  return { machine, newClock: () => new RunningClock(480, 1, steadyTimer()) };
}

describe("the world's clock", () => {
  it("never goes back and never stops, whatever is done to the system's time", () => {
    const { machine, newClock } = onFakeMachine();
    const steps = fc.array(fc.record({ jump: fc.integer({ min: -HOUR_MS, max: HOUR_MS }), seconds: fc.nat(100) }));
    const property = fc.property(steps, (all) => {
      const clock = newClock();
      return all.every(({ jump, seconds }) => {
        const before = clock.now();
        machine.wall += jump;
        machine.run(seconds * 1000);
        return clock.now() >= before + seconds;
      });
    });
    fc.assert(property, { seed: 12 });
  });

  it("counts a laptop's sleep, but not a time that was set back and then put right", () => {
    const { machine, newClock } = onFakeMachine();
    const clock = newClock();
    const after = (jump) => {
      machine.wall += jump;
      return clock.now();
    };
    expect([after(HOUR_MS), after(-HOUR_MS), after(HOUR_MS)]).toEqual([4080, 4080, 4080]);
  });

  it("knows since when it has been served: a gap in its saves is a break", () => {
    const { machine, newClock } = onFakeMachine();
    const clock = newClock();
    const saveAfter = (seconds) => {
      machine.run(seconds * 1000);
      const before = clock.servedSince();
      clock.noteSaved(0);
      return [before, clock.servedSince()];
    };
    expect([2, 2, 100, 2].map(saveAfter)).toEqual([
      [480, 480],
      [480, 480],
      [584, 584],
      [584, 584],
    ]);
  });

  it("catches up with another process's that is ahead", () => {
    const clock = onFakeMachine().newClock();
    clock.noteSaved(900);
    clock.noteSaved(700);
    expect(clock.now()).toBe(900);
  });
});

describe("a young world whose system time is set back an hour", () => {
  it("lives on, takes newcomers, and carries on from there after a kill", async () => {
    const preload = join(newFolder(), "set-back.mjs");
    writeFileSync(
      preload,
      `const now = Date.now;
       console.log("Process", String(process.pid));
       process.on("SIGUSR2", () => { Date.now = () => now() - ${HOUR_MS}; console.log("Set back"); });`,
    );
    const location = await anyDatabase();
    const server = await startServer({
      ...location,
      TIME_SCALE: "20",
      NODE_OPTIONS: `--import=${pathToFileURL(preload)}`,
    });
    const tickOf = async (player) => (await player.zoo()).tick;
    const early = await server.signUp();
    const page = await early.join();
    process.kill(Number(/Process (\d+)/.exec(server.printed.stdout)[1]), "SIGUSR2");
    await expect.poll(() => server.printed.stdout).toContain("Set back");

    const before = await tickOf(early);
    await expect.poll(() => page.state.tick).toBeGreaterThan(before + 10);
    const late = await server.signUp();
    expect((await late.send({ type: "hire_keeper" })).status).toBe(200);
    const reached = await tickOf(late);
    expect(reached).toBeGreaterThan(before);

    await server.kill();
    const world = await openTestWorld(location);
    const [{ furthest }] = await world.rows("select max(stored_tick)::int as furthest from zoos");
    await world.rows("update world set origin_tick = 480, origin_at = now() + interval '1 hour'");
    await world.close();
    await server.startAgain();
    expect(await tickOf(await server.signUp())).toBeGreaterThanOrEqual(furthest);
    expect(furthest).toBeGreaterThan(before);
  });
});

it("a lease or a hold from before the database's time was set back binds nobody", async () => {
  const world = await openTestWorld(await anyDatabase());
  const [seller, holder, buyer] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  const offer = await seller.sell(10);
  await holder.send({ type: "hold_offer", offer_id: offer.offer_id });
  await buyer.look();
  await world.rows(`update offers set held_until = held_until + interval '1 hour';
    update zoos set lease_until = lease_until + interval '1 hour'`);
  expect(await playerOf(world.anotherProcess(), buyer.zooId).buy(offer)).toMatchObject({ ok: true });
});
