import { randomUUID } from "node:crypto";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { welcomeGuest } from "../../src/accounts/guests.ts";
import { openDatabase } from "../../src/db/open.ts";
import { zoos as zooRows } from "../../src/db/schema.ts";
import { audit } from "../../src/ledger/audit.ts";
import { openWorld } from "../../src/world/world.ts";
import { fromSnapshot } from "../../src/zoos/snapshot.ts";
import { columnsOf } from "../../src/zoos/storage.ts";
import { Zoos } from "../../src/zoos/zoos.ts";
import { atTheEnd } from "./storage.ts";

/** The game's zoos, market and database in this process, on a clock that moves only when told to. */
export async function openTestWorld(location, rules = { shelter: true }) {
  const db = await openDatabase(location);
  let closing;
  const close = () => (closing ??= db.close());
  atTheEnd(close);
  let tick = FIRST_TICK;
  const world = { ...(await openWorld(db.sql, 1, "tests")), clock: { scale: 1, now: () => tick } };
  const context = { db, world, rules };
  const zoos = new Zoos(context);

  return {
    db,
    zoos,
    close,
    wait(ticks) {
      tick += ticks;
    },
    /** Changes a zoo behind the rules' back, to set a scene that would take weeks to reach. */
    async stage(zooId, change) {
      await zoos.closeAll();
      const [row] = await db.sql.select().from(zooRows).where(eq(zooRows.id, zooId));
      const zoo = fromSnapshot(row);
      change(zoo);
      await db.sql.update(zooRows).set(columnsOf(zoo)).where(eq(zooRows.id, zooId));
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
    touch: () => zoos.use(zooId, (zoo) => zoo.touch()),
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
