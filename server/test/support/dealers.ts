import { afterEach, beforeAll, expect } from "vitest";
import { banZoo } from "../../src/admin/actions.ts";
import { closeBroken } from "../../src/market/kinds.ts";
import { anyDatabase } from "./storage.ts";
import { ESTABLISHED, openTestWorld } from "./world.ts";

/** Long enough for any truck to be back. */
export const TRIP = 600;

const NAME = "Staged";
const named = (lions) => lions.map((changes) => ({ name: NAME, ...changes }));

/** One world for a file of tests, whose books must be clean after each. */
export function shareWorld() {
  const world = {
    dealer: (...lions) => world.newPlayer({ ...ESTABLISHED, gift: 500, lions: named(lions) }),
    newcomer: (...lions) => world.newPlayer({ gift: 500, lions: named(lions) }),
    sweep: () => closeBroken(world.db, world.now()),
    ban: ({ zooId }) => world.db.transaction((tx) => banZoo(tx, { zooId, tick: world.now() }, {})),
  };
  beforeAll(async () => Object.assign(world, await openTestWorld(await anyDatabase())));
  afterEach(() => world.expectCleanBooks());
  return world;
}

export async function accepted(sending) {
  const reply = await sending;
  expect(reply.code).toBeUndefined();
  return reply;
}

/** The ids of those that a dealer was staged with, if they are on its grounds. */
export async function lionsOf(player) {
  return (await player.look()).animals.filter(({ name }) => name === NAME).map(({ id }) => id);
}

export async function noticesOf(player, type) {
  return (await player.notices()).filter((notice) => notice.type === type);
}

/** The purse, less what visitors and running costs have done to it. */
export async function gainOf(world, player) {
  await player.touch();
  const [{ gain }] = await world.rows(`
    select coalesce(sum(amount), 0)::int as gain from dashboard.ledger
    where zoo_id = '${player.zooId}' and reason in ('purchase', 'sale', 'deposit', 'refund')`);
  return gain;
}
