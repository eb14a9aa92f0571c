import { randomUUID } from "node:crypto";
import { PROBATION } from "@builazoo/shared/economy";
import { OffersQuery } from "@builazoo/shared/protocol/queries";
import { renownFor } from "@builazoo/shared/rules/renown";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { welcomeGuest } from "../../src/accounts/guests.ts";
import { openDatabase } from "../../src/db/open.ts";
import { zoos as zooRows } from "../../src/db/schema.ts";
import { audit } from "../../src/ledger/audit.ts";
import { post } from "../../src/ledger/postings.ts";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { expireDue } from "../../src/market/kinds.ts";
import { browseOffers } from "../../src/market/offers/browse.ts";
import { registerAnimals } from "../../src/market/ownership.ts";
import { browseNotices } from "../../src/notices/history.ts";
import { USUAL_RULES } from "../../src/sim/tick.ts";
import { openWorld } from "../../src/world/world.ts";
import { columnsOf } from "../../src/zoos/commit/storage.ts";
import { fromSnapshot } from "../../src/zoos/format/snapshot.ts";
import { Zoos } from "../../src/zoos/zoos.ts";
import { atTheEnd } from "./storage.ts";
import { addLion } from "./zoo.ts";

/** A zoo that is past its probation, and so deals at any price. */
export const ESTABLISHED = { renown: renownFor(PROBATION.untilRank) };

/** The game's zoos, market and database in this process, on a clock that moves only when told to. */
export async function openTestWorld(location, rules = USUAL_RULES) {
  const db = await openDatabase(location);
  let closing;
  const close = () => (closing ??= db.close());
  atTheEnd(close);
  let tick = FIRST_TICK;
  const world = {
    ...(await openWorld(db.sql, 1, "tests")),
    clock: { scale: 1, now: () => tick, servedSince: () => 0 },
  };
  const context = { db, world, rules };
  const zoos = new Zoos(context);
  const rows = async (query) => (await db.sql.execute(query)).rows;

  const rewrite = (zooId, change) =>
    db.transaction(async (tx) => {
      const [row] = await tx.select().from(zooRows).where(eq(zooRows.id, zooId));
      const zoo = fromSnapshot(row);
      await change(zoo, tx);
      await tx.update(zooRows).set(columnsOf(zoo)).where(eq(zooRows.id, zooId));
    });

  /** `lions` are changes to a grown lion. They come before the two eggs, and `gift` is added to the purse. */
  async function newPlayer({ name = "Test zoo", admitted = 0, renown = 0, gift = 0, lions = [] } = {}) {
    const { zoo_id: zooId, token } = await welcomeGuest(context, name);
    let animals;
    await rewrite(zooId, async (zoo, tx) => {
      const eggs = zoo.animals;
      animals = lions.map((changes) => addLion(zoo, undefined, changes));
      Object.assign(zoo, { admitted, renown, coins: zoo.coins + gift, animals: [...animals, ...eggs] });
      zoo.diary.admitted = admitted;
      const births = animals.map(({ id, name, type, rarity, colorId }) => ({
        id,
        name,
        type,
        rarity,
        colorId,
        bornTick: tick,
      }));
      await registerAnimals(tx, zooId, births);
      await post(tx, [{ from: "mint", to: { zooId }, amount: gift, reason: "grant" }], tick);
    });
    return { ...playerOf(zoos, zooId), token, lions: animals };
  }

  return {
    db,
    zoos,
    close,
    now: () => tick,
    wait(ticks) {
      tick += ticks;
    },
    /** Moves the clock on to a tick, and does what a server does each second. */
    expireAt(laterTick) {
      tick = laterTick;
      return expireDue(db, tick);
    },
    /** Makes the holds that are under way last, so that a slow machine does not outlive them. */
    prolongHolds: () => rows(`update offers set held_until = now() + interval '4 minutes' where held_until > now()`),
    /** Changes a zoo behind the rules' back, to set a scene that would take weeks to reach. */
    async stage(zooId, change) {
      await zoos.closeAll();
      await rewrite(zooId, change);
    },
    /** What a second server process on the same database would have. */
    anotherProcess: () => new Zoos(context),
    newPlayer,
    rows,
    async holderOf({ animal_id }) {
      const [row] = await rows(`select zoo_id, whereabouts from dashboard.animals where animal_id = '${animal_id}'`);
      return [row.zoo_id, row.whereabouts];
    },
    /** A deadlock would be retried unseen, but it drops the zoo, whose next opening raises its epoch. */
    async expectNoneReopened(players) {
      const ids = players.map(({ zooId }) => `'${zooId}'`);
      expect(await rows(`select id from zoos where epoch > 1 and id in (${ids})`)).toEqual([]);
    },
    async expectCleanBooks() {
      expect(await audit(db.sql)).toEqual([]);
    },
  };
}

export function playerOf(zoos, zooId) {
  const send = (command) => zoos.submit(zooId, { id: randomUUID(), ...command });
  const look = () => zoos.use(zooId, (zoo) => zoo.read());
  const touch = () => zoos.use(zooId, (zoo) => zoo.touch());
  return {
    zooId,
    send,
    look,
    touch,
    buy: ({ offer_id, price }, id = randomUUID()) => send({ id, type: "buy_offer", offer_id, price }),
    /** The newest hundred offers that it could buy. */
    async browse() {
      const { sql } = zoos.context.db;
      return (await browseOffers(sql, await readPublicZoo(sql, zooId), OffersQuery.parse({ limit: 100 }))).items;
    },
    /** The newest hundred, as the route gives them. */
    async notices(query = {}) {
      await look();
      return (await browseNotices(zoos.context.db.sql, zooId, { limit: 100, ...query })).notices;
    },
    leave: () => zoos.use(zooId, (zoo) => zoo.leave()),
    erase: () => zoos.use(zooId, (zoo) => zoo.erase()),
    /** Lists the zoo's first animal. */
    async sell(price = 20, terms = {}) {
      const animal_id = (await look()).animals[0].id;
      const reply = await send({ type: "list_animal", animal_id, price, ...terms });
      expect(reply).toMatchObject({ ok: true });
      return { offer_id: reply.offer_id, animal_id, price };
    },
    /** Posts a wanted order, and gives its id. */
    async want(terms = {}) {
      const reply = await send({ type: "post_wanted", species: "lion", price: 12, ...terms });
      expect(reply).toMatchObject({ ok: true });
      return reply.wanted_id;
    },
    fill: (wanted_id, { id }) => send({ type: "fill_wanted", wanted_id, animal_id: id }),
    /** The code of a refusal, which must have changed nothing in the zoo. */
    async refusalOf(command) {
      // A refused command still counts as a touch.
      await touch();
      const before = await look();
      const { code } = await send(command);
      expect(await look()).toEqual(before);
      return code;
    },
  };
}
