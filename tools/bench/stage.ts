import { randomUUID } from "node:crypto";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { PROBATION } from "@builazoo/shared/economy";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { sitePosition } from "@builazoo/shared/rules/map/geography";
import { renownFor } from "@builazoo/shared/rules/renown";
import { FIRST_TICK, IDLE_TICKS, TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { getTableColumns, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import { z } from "zod";
import { hashOf } from "../../server/src/accounts/tokens.ts";
import type { Database, Sql } from "../../server/src/db/database.ts";
import { accounts, animals, escrows, purses, tokens, world, zoos } from "../../server/src/db/schema.ts";
import { post } from "../../server/src/ledger/postings.ts";
import { escrowRow } from "../../server/src/market/deals/escrow.ts";
import { offerRow } from "../../server/src/market/offers/listing.ts";
import { offers } from "../../server/src/market/offers/table.ts";
import { applyCommand } from "../../server/src/sim/commands/apply.ts";
import { diceFrom, pick, rollBetween } from "../../server/src/sim/dice.ts";
import { noTakings } from "../../server/src/sim/owner/purse.ts";
import { plainCopy } from "../../server/src/sim/plain.ts";
import { advance, USUAL_RULES } from "../../server/src/sim/tick.ts";
import { ownedBy, type Zoo } from "../../server/src/sim/zoo.ts";
import { actorOf, columnsOf } from "../../server/src/zoos/commit/storage.ts";

// Worlds of thousands of zoos, written in bulk. Their books are in order, as the audit shows.

/** A spring morning, late enough for a zoo to have been closed for 20 days. Animals and visitors are up and about. */
export const OPENING_TICK = 28 * TICKS_PER_DAY + FIRST_TICK;
const ZOOS_PER_BATCH = 250;
const PURSE = 2000;

export const Owner = z.object({
  site: z.int(),
  zooId: z.string(),
  token: z.string(),
  animalId: z.string(),
  offers: z.array(z.object({ offer_id: z.string(), price: z.int() })),
});
export type Owner = z.infer<typeof Owner>;

export interface Batch {
  readonly count: number;
  readonly offers?: number;
  /** Whether its offers are of any species and price, or else at the value of the animals that it has. */
  readonly isVaried?: boolean;
  readonly closedForDays?: number;
}

/** Makes a new world of copies of one zoo, and gives the owners of each batch. */
export async function stageCopies(db: Database, model: Zoo, batches: readonly Batch[]): Promise<Owner[][]> {
  Object.assign(model, { worldTick: OPENING_TICK - TICKS_PER_HOUR, presentUntil: OPENING_TICK + TICKS_PER_DAY });
  Object.assign(model.levels, { truck: 4, plot: model.animals.length < 100 ? 3 : 5 });
  advance(model, OPENING_TICK, USUAL_RULES);
  Object.assign(model, { coins: PURSE, takings: noTakings() });

  let nextSite = 0;
  const staged: Owner[][] = [];
  for (const batch of batches) {
    const owners: Owner[] = [];
    while (owners.length < batch.count) {
      const sites = Array.from({ length: Math.min(ZOOS_PER_BATCH, batch.count - owners.length) }, () => nextSite++);
      owners.push(
        ...(await db.transaction((tx) =>
          write(
            tx,
            sites.map((site) => ({ site, zoo: copyOf(model, site, batch) })),
          ),
        )),
      );
    }
    staged.push(owners);
  }
  await db.sql.execute(sql`vacuum analyze`);
  await db.sql.execute(sql`checkpoint`);
  await db.sql.insert(world).values({ seed: "bench", originTick: OPENING_TICK, timeScale: 1 });
  return staged;
}

function copyOf(model: Zoo, site: number, { offers = 0, isVaried, closedForDays }: Batch): Zoo {
  const id = randomUUID();
  const zoo = { ...plainCopy({ ...model, plot: null }), plot: model.plot, id, position: sitePosition(site) };
  zoo.renown = renownFor(PROBATION.untilRank);
  Object.assign(zoo, { dice: diceFrom(randomUUID()), idDice: diceFrom(id) });
  for (const animal of zoo.animals) Object.assign(animal, { id: randomUUID(), hunger: rollBetween(zoo.dice, 0, 19) });
  if (closedForDays) zoo.worldTick = zoo.presentUntil = OPENING_TICK - closedForDays * TICKS_PER_DAY;

  for (const animal of zoo.animals.slice(zoo.animals.length - offers)) {
    if (isVaried) animal.type = pick(zoo.dice, SPECIES_IDS);
    const price = marketValue(animal) + (isVaried ? rollBetween(zoo.dice, 0, 15) : 0);
    applyCommand(zoo, { id, type: "list_animal", animal_id: animal.id, price });
  }
  return zoo;
}

async function write(tx: Sql, copies: readonly { site: number; zoo: Zoo }[]): Promise<Owner[]> {
  const made = copies.map((copy) => ({ ...copy, ownerId: randomUUID(), token: randomUUID() }));
  await insert(
    tx,
    accounts,
    made.map(({ ownerId }) => ({ id: ownerId })),
  );
  await insert(
    tx,
    tokens,
    made.map(({ ownerId, token }) => ({ sha256: hashOf(token), accountId: ownerId })),
  );
  // None is due for a catch-up in the background, which would disturb what is being measured.
  await insert(
    tx,
    zoos,
    made.map(({ site, zoo, ownerId }) => ({
      id: zoo.id,
      ownerId,
      name: `Zoo ${site}`,
      isBot: false,
      ...zoo.position,
      ...columnsOf(zoo),
      wakeTick: null,
      idleCheckTick: OPENING_TICK + IDLE_TICKS,
    })),
  );
  await insert(
    tx,
    purses,
    made.map(({ zoo }) => ({ zooId: zoo.id })),
  );
  await post(
    tx,
    made.map(({ zoo }) => ({ from: "mint", to: { zooId: zoo.id }, amount: PURSE, reason: "grant" })),
    0,
  );
  await insert(
    tx,
    animals,
    made.flatMap(({ zoo }) =>
      ownedBy(zoo).map(({ id, type, rarity, colorId }) => ({
        id,
        type,
        rarity,
        colorId,
        zooId: zoo.id,
        birthZooId: zoo.id,
        whereabouts: "zoo" as const,
        bornTick: 0,
      })),
    ),
  );
  const listed = made.flatMap(({ zoo }) => zoo.offers.map((offer) => offerRow(actorOf(zoo), offer)));
  const held = made.flatMap(({ zoo }) =>
    zoo.offers.map(({ id, animal }) => escrowRow(actorOf(zoo), { id, kind: "offer", animal })),
  );
  await insert(tx, escrows, held);
  await insert(tx, offers, listed);
  await tx.execute(sql`
    update animals set whereabouts = 'listed', escrow_id = offers.id from offers
    where offers.animal_id = animals.id and offers.id = any(${sql.param(listed.map(({ id }) => id))})`);

  return made.map(({ site, zoo, token }) => ({
    site,
    token,
    zooId: zoo.id,
    animalId: zoo.animals[0]?.id ?? "",
    offers: zoo.offers.map(({ id, price }) => ({ offer_id: id, price })),
  }));
}

/** As one parameter of JSON, which is many times quicker than a parameter for each value. */
async function insert<Table extends PgTable>(
  tx: Sql,
  table: Table,
  rows: readonly Table["$inferInsert"][],
): Promise<void> {
  const keys = Object.keys(getTableColumns(table)).filter((key) => key in (rows[0] ?? {}));
  if (keys.length === 0) return;
  const columns = sql.raw(keys.map(toSnakeCase).join(", "));
  const records = rows.map((row) => Object.fromEntries(keys.map((key) => [toSnakeCase(key), Reflect.get(row, key)])));
  await tx.execute(sql`
    insert into ${table} (${columns})
    select ${columns} from json_populate_recordset(null::${table}, ${JSON.stringify(records)})`);
}
