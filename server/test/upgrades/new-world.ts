import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { secureZoo } from "../../src/accounts/logins.ts";
import { migrationNames } from "../../src/db/migrate.ts";
import { readOwnZoo } from "../../src/http/zoo-routes.ts";
import { sumHistory } from "../../src/ledger/summing.ts";
import { play } from "../dashboards/played-world.ts";
import { runCommand } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

const LOGIN = { login: "seller", password: "a password for a stored world" };

export const countsOf = (rows) =>
  rows(`select
    (select count(*)::int from dashboard.zoos where is_bot) as bots,
    (select count(*)::int from dashboard.zoos where not is_bot) as players,
    (select count(*)::int from dashboard.trades) as trades,
    (select count(*)::int from dashboard.ledger) as entries,
    (select sum(coins)::int from dashboard.zoos) as coins,
    (select count(*)::int from dashboard.animals) as animals,
    (select count(*)::int from dashboard.animals where whereabouts = 'listed') as listed,
    (select count(*)::int from dashboard.animals where whereabouts = 'truck') as on_trucks,
    (select count(*)::int from dashboard.animals where whereabouts = 'dead') as dead,
    (select count(*)::int from wanted where status = 'open') as orders,
    (select count(*)::int from inbox) as letters`).then(([counts]) => counts);

/** Plays a world, and writes its backup beside what a test needs to know of it. It never replaces one. */
export async function storeNewWorld(folder) {
  const location = await anyDatabase();
  const world = await openTestWorld(location);
  const { seller, buyer, funnel } = await play(world);
  await secureZoo(world.db, seller.zooId, { login: LOGIN.login, new_password: LOGIN.password });

  // The last sale stays a letter, since its seller's zoo is not opened again.
  const offer = await funnel.main.sell(10);
  const command = { id: crypto.randomUUID(), type: "buy_offer", offer_id: offer.offer_id, price: offer.price };
  const reply = await buyer.send(command);
  expect(reply).toMatchObject({ ok: true });
  const summaryOf = async ({ zooId, token }) => {
    const { name, coins, animals, offers, wanted, levels } = await readOwnZoo(world.zoos, zooId);
    const brief = animals.map(({ id, name, type, whereabouts }) => ({ id, name, type, whereabouts }));
    return { token, zoo: { id: zooId, name, coins, animals: brief, offers, wanted, levels } };
  };
  const buyersSummary = await summaryOf(buyer);
  await world.zoos.closeAll();
  // It is left open, as by a crash, so that its last commands are in an overlay.
  await seller.touch();
  await world.zoos.use(seller.zooId, (zoo) => zoo.save());
  const [{ id: animal_id }] = (await seller.look()).animals;
  expect(await seller.send({ type: "rename_animal", animal_id, name: "Patch" })).toEqual({ ok: true });
  const players = { seller: await summaryOf(seller), buyer: buyersSummary };
  await world.zoos.use(seller.zooId, async (zoo) => zoo.drop());
  await world.rows("update zoos set lease_until = now()");
  expect(await world.rows("select from overlay_patches")).not.toEqual([]);
  expect(await world.db.withConnection(sumHistory)).toEqual({ outcome: "summed" });
  const facts = {
    tick: world.now(),
    counts: await countsOf(world.rows),
    login: LOGIN,
    ...players,
    unread: { token: funnel.main.token, offer_id: offer.offer_id },
    answered: { command, reply },
  };
  await world.close();

  const name = `${folder}/${migrationNames().at(-1).slice(0, 4)}`;
  expect(await runCommand(["backup", `${name}.gz`], location)).toMatchObject({ exitCode: 0 });
  writeFileSync(`${name}.json`, `${JSON.stringify(facts, null, 2)}\n`);
}
