import { sitePosition } from "@builazoo/shared/rules/map/geography";
import { expect, it } from "vitest";
import { tripsThrough } from "../../src/map/traffic.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

it("shows a truck to those who look its way, with nothing private, until it is back", async () => {
  const server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "4" });
  const [seller, buyer] = [await server.signUp(), await server.signUp()];
  const [near, far, own] = await Promise.all([seller, seller, buyer].map((player) => player.join({ room: "world" })));
  await far.request("look", { x: 9000, y: 0, width: 1000, height: 1000 });
  const buyersRoom = await buyer.join();
  const { offer_id, price } = await seller.sell(30);

  const { due_tick } = (await buyer.send({ type: "buy_offer", offer_id, price })).body;
  await expect.poll(() => near.state.trips.size).toBe(1);
  const [home, shop] = [sitePosition(3), sitePosition(0)];
  expect(near.state.trips.get(offer_id).toJSON()).toEqual({
    buyer_x: home.x,
    buyer_y: home.y,
    seller_x: shop.x,
    seller_y: shop.y,
    departed_at: buyersRoom.state.office.trips.get(offer_id).departed_at,
    due_at: due_tick,
    is_delivery: false,
  });
  expect(near.state.frontier).toBe(4);

  // An answer comes after the patches that were sent before it.
  await Promise.all([far, own].map((room) => room.request("look", null)));
  expect([far.state.trips.size, own.state.trips.size]).toEqual([0, 0]);
  await expect.poll(() => near.state.trips.size).toBe(0);
});

it("keeps the latest trips that pass through a viewport, though both their ends are outside it", () => {
  const trip = (departedAt, y) => ({ departedAt, buyer: { x: -5000, y }, seller: { x: 5000, y } });
  const trips = [trip(1, 0), trip(3, 200), trip(4, 2000), trip(2, -200)];
  const shown = tripsThrough(trips, { x: 0, y: 0, width: 800, height: 600 }, 2);
  expect(shown.map(({ departedAt }) => departedAt)).toEqual([3, 2]);
});
