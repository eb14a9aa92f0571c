import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { eq } from "drizzle-orm";
import { welcomeGuest } from "../../server/src/accounts/guests.ts";
import { onlyRow } from "../../server/src/db/database.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { world, zoos } from "../../server/src/db/schema.ts";
import { newLife } from "../../server/src/sim/events.ts";
import { blankDiary } from "../../server/src/sim/owner/diary.ts";
import { USUAL_RULES } from "../../server/src/sim/tick.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { openWorld } from "../../server/src/world/world.ts";
import { storeZoo } from "../../server/src/zoos/commit/storage.ts";
import type { ZooContext } from "../../server/src/zoos/context.ts";
import { fromSnapshot } from "../../server/src/zoos/format/snapshot.ts";

const SEED = "staged";
/** So that the world's clock all but stands still until the game starts. */
const SLOWEST_PACE = 0.01;

export interface Staging {
  readonly name: string;
  /** The world tick at which the game opens. */
  readonly tick: number;
  /** Turns a newcomer's zoo into the one that is wanted. It may add animals and contracts, but not take any away. */
  furnish(zoo: Zoo, mapSeed: number): void;
  /** SQL that is run once the zoos are stored. */
  readonly script?: string;
}

type Location = Parameters<typeof openDatabase>[0];

/** Makes a new world with one player's zoo in it, stored through the game's own books. */
export async function stageWorld(location: Location, staging: Staging): Promise<Guest> {
  return onlyRow(await stageCrowd(location, staging, 1));
}

/** The same, with several players. */
export async function stageCrowd(location: Location, staging: Staging, players: number): Promise<Guest[]> {
  const db = await openDatabase(location);
  try {
    await db.sql.insert(world).values({ seed: SEED, originTick: staging.tick, timeScale: SLOWEST_PACE });
    const context = { db, world: await openWorld(db.sql, SLOWEST_PACE), rules: USUAL_RULES };
    const guests: Guest[] = [];
    while (guests.length < players) guests.push(await stageZoo(context, staging));
    if (staging.script) await db.sql.execute(staging.script);
    return guests;
  } finally {
    await db.close();
  }
}

async function stageZoo(context: ZooContext, staging: Staging): Promise<Guest> {
  const { db } = context;
  const guest = await welcomeGuest(context, staging.name);
  const zoo = fromSnapshot(onlyRow(await db.sql.select().from(zoos).where(eq(zoos.id, guest.zoo_id))));
  const starters = zoo.animals.length;

  staging.furnish(zoo, context.world.mapSeed);
  zoo.diary = blankDiary(zoo);
  zoo.shown = zoo.album;
  zoo.presentUntil = staging.tick + TICKS_PER_DAY;
  const arrivals = zoo.animals.slice(starters).map((animal) => newLife(zoo, animal, "animal_obtained"));
  const offered = zoo.contracts.map((contract): ZooEvent => ({ type: "contract_offered", contract }));
  await db.transaction((tx) => storeZoo(tx, { zooId: zoo.id, epoch: 0 }, zoo, { events: [...arrivals, ...offered] }));
  return guest;
}
