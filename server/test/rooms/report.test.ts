import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

describe("an owner who comes back to the zoo's room", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "60" });
  });

  it("finds a report at the first touch, in every tab, until it is dismissed", async () => {
    const player = await server.signUp();
    const tabs = [await player.join(), await player.join()];
    // The first two eggs may have hatched by now.
    const { animal_id } = (await player.send({ type: "buy_egg" })).body;
    for (const tab of tabs) await tab.request("away");
    await expect.poll(() => tabs[0].state.animals.get(animal_id)?.stage).toBe("baby");
    expect(tabs[0].state.office.report).toBe("");

    await tabs[0].request("touch");
    await expect.poll(() => tabs[1].state.office.report).not.toBe("");
    const { events } = JSON.parse(tabs[1].state.office.report);
    expect(events).toContainEqual(expect.objectContaining({ type: "animal_hatched", animal_id }));

    await tabs[1].request("command", { id: randomUUID(), type: "dismiss_report" });
    await expect.poll(() => tabs.map(({ state }) => state.office.report)).toEqual(["", ""]);
  });

  it("hears of a sale that was made just after the page closed", async () => {
    const [seller, friend] = [await server.signUp(), await server.signUp("Friend")];
    const { offer_id, price } = await seller.sell(10);
    await (await seller.join()).leave();
    expect((await friend.send({ type: "buy_offer", offer_id, price })).status).toBe(200);

    const page = await seller.join();
    expect(page.state.office.unread_notices).toBeGreaterThan(0);
    await page.request("touch");
    expect(JSON.parse(page.state.office.report).events).toContainEqual(expect.objectContaining({ type: "offer_sold" }));
    expect((await seller.ask("/api/notices?topic=sales")).body).toMatchObject({
      notices: [{ type: "offer_sold", is_read: false, trade: { zoo_name: "Friend", price } }],
      next: null,
    });
  });
});
