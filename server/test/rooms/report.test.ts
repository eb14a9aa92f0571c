import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

describe("an owner who comes back to the zoo's room", () => {
  it("finds a report at the first touch, in every tab, until it is dismissed", async () => {
    const database = await anyDatabase();
    const first = await startServer({ ...database, TIME_SCALE: "60" });
    const player = await first.signUp();
    await first.stop();
    // Five real minutes are not waited for.
    const world = await openTestWorld(database);
    await world.stage(player.zooId, (zoo) => Object.assign(zoo, { presentUntil: zoo.worldTick }));
    await world.close();
    await first.startAgain();

    const tabs = [await player.join(), await player.join()];
    await expect.poll(() => [...tabs[0].state.animals.values()].filter(({ stage }) => stage === "egg")).toEqual([]);
    expect(tabs[0].state.office.report).toBe("");

    await tabs[0].request("touch");
    await expect.poll(() => tabs[1].state.office.report).not.toBe("");
    const { events } = JSON.parse(tabs[1].state.office.report);
    expect(events.slice(0, 2)).toMatchObject([{ type: "animal_hatched" }, { type: "animal_hatched" }]);

    await tabs[1].request("command", { id: randomUUID(), type: "dismiss_report" });
    await expect.poll(() => tabs.map(({ state }) => state.office.report)).toEqual(["", ""]);
  });
});
