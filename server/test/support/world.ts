import { randomUUID } from "node:crypto";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { expect } from "vitest";
import { welcomeGuest } from "../../src/accounts/guests.ts";
import { openDatabase } from "../../src/db/open.ts";
import { audit } from "../../src/ledger/audit.ts";
import { openWorld } from "../../src/world/world.ts";
import { Zoos } from "../../src/zoos/zoos.ts";
import { atTheEnd } from "./storage.ts";

/** The game's zoos, market and database in this process, on a clock that moves only when told to. */
export async function openTestWorld(location) {
  const db = await openDatabase(location);
  atTheEnd(() => db.close());
  let tick = FIRST_TICK;
  const world = { ...(await openWorld(db.sql, 1, "tests")), clock: { scale: 1, now: () => tick } };
  const context = { db, world, rules: { shelter: true } };
  const zoos = new Zoos(context);

  return {
    db,
    zoos,
    wait(ticks) {
      tick += ticks;
    },
    /** What a second server process on the same database would have. */
    anotherProcess: () => new Zoos(context),
    newPlayer: async () => playerOf(zoos, (await welcomeGuest(context, "Test zoo")).zoo_id),
    rows: async (query) => (await db.sql.execute(query)).rows,
    async expectCleanBooks() {
      expect(await audit(db.sql)).toEqual([]);
    },
  };
}

export function playerOf(zoos, zooId) {
  const send = (command) => zoos.submit(zooId, { id: randomUUID(), ...command });
  const look = () => zoos.use(zooId, (zoo) => zoo.read());
  return {
    zooId,
    send,
    look,
    buy: ({ offer_id, price }, id = randomUUID()) => send({ id, type: "buy_offer", offer_id, price }),
    /** Lists the zoo's first animal. */
    async sell(price = 20) {
      const animal_id = (await look()).animals[0].id;
      const reply = await send({ type: "list_animal", animal_id, price });
      expect(reply).toMatchObject({ ok: true });
      return { offer_id: reply.offer_id, animal_id, price };
    },
  };
}
