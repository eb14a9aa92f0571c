import { zooCode } from "@builazoo/shared/rules/search";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { beforeAll, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

const ADMIN_TOKEN = "the-hosts-own-token";

let server;
let lagging;

/** One zoo has four quiet game hours behind it that are not stored. Then the world all but stands still. */
beforeAll(async () => {
  const location = await anyDatabase();
  const world = await openTestWorld(location);
  lagging = await world.newPlayer({ name: "Lagging" });
  world.wait(3 * TICKS_PER_HOUR);
  await lagging.look();
  await world.zoos.closeAll();
  await world.rows(`update world set origin_tick = ${world.now() + 4 * TICKS_PER_HOUR}, origin_at = now()`);
  await world.rows("update world set time_scale = 0.01");
  await world.close();
  server = await startServer({ ...location, ADMIN_TOKEN, TIME_SCALE: "0.01" });
});

const admin = async (path, body) => (await server.call(`/api/admin${path}`, { token: ADMIN_TOKEN, body })).body;
const query = async (sql) => (await admin("/query", { sql })).rows;

it("answers where Biscuit went, between two zoos of one name", async () => {
  const [seller, buyer] = [await server.signUp("Ménagerie"), await server.signUp("Ménagerie")];
  const [{ id }] = (await seller.zoo()).animals;
  await seller.send({ type: "rename_animal", animal_id: id, name: "Biscuit d’Œuf" });
  const { offer_id, price } = await seller.sell(10);
  await buyer.send({ type: "buy_offer", offer_id, price });

  expect((await admin("/animals?name=biscuit+d'oeuf")).animals).toMatchObject([{ animal_id: id, zoo_id: buyer.zooId }]);
  expect(
    await query(
      `select label from dashboard.animals a join dashboard.zoos using (zoo_id) where a.name like 'Biscuit d%'`,
    ),
  ).toEqual([[`Ménagerie ${zooCode(buyer.zooId)}`]]);
  expect(await query("select event from dashboard.animal_events where animal_name like 'Biscuit d%'")).toContainEqual([
    "sale",
  ]);
  expect((await admin("/zoos?name=menagerie")).zoos).toHaveLength(2);
  const found = await admin(`/zoos?name=${encodeURIComponent(zooCode(seller.zooId))}`);
  expect(found.zoos.map(({ zoo_id }) => zoo_id)).toContain(seller.zooId);
});

it("says in the view how far a purse lags, and shows on the zoo's page the one that its player sees", async () => {
  const stored = async () =>
    (await query(`select coins, hours_behind from dashboard.zoos where zoo_id = '${lagging.zooId}'`))[0].map(Number);
  const [before, hoursBehind] = await stored();
  expect(hoursBehind).toBe(4);

  const { coins } = (await admin(`/zoos/${lagging.zooId}`)).zoo;
  expect(coins).toBeGreaterThan(before);
  expect((await server.playAs(lagging).zoo()).coins).toBe(coins);
  expect(await stored()).toEqual([coins, 0]);
});
