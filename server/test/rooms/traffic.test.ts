import { sitePosition } from "@builazoo/shared/rules/map/geography";
import { expect, it } from "vitest";
import { compareTrips, compareZoos, partIn } from "../../src/map/map-change.ts";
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

it("tells a viewport only of what has changed in it", () => {
  const zoo = (id, x, price = 10) => ({ id, x, y: 0, offer: { price } });
  const trip = (offerId, y) => ({ offerId, buyer: { x: -5000, y }, seller: { x: 5000, y } });
  const change = {
    ...compareZoos(
      [zoo("repriced", 0), zoo("same", 1000), zoo("moved", 2000), zoo("gone", 3000)],
      [zoo("repriced", 0, 11), zoo("same", 1000), zoo("moved", 4000), zoo("new", 5000)],
    ),
    trips: compareTrips([trip("ended", 1000), trip("under way", 2000)], [trip("under way", 2000), trip("begun", 3000)]),
    hasGrown: false,
  };
  const seenAt = (x, y = 0) => partIn({ x, y, width: 100, height: 100 }, change);

  expect(seenAt(0)).toEqual({ altered: [zoo("repriced", 0, 11)], sites: [], trips: [], hasGrown: false });
  expect([seenAt(1000), seenAt(0, 2000)]).toEqual([undefined, undefined]);
  expect([2000, 3000, 4000, 5000].map((x) => seenAt(x).sites[0].id)).toEqual(["moved", "gone", "moved", "new"]);
  expect([1000, 3000].map((y) => seenAt(0, y).trips[0].offerId)).toEqual(["ended", "begun"]);
});
