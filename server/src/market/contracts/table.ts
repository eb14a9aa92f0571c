import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { CONTRACT_KINDS } from "@builazoo/shared/rules/market/contracts";
import { index, integer, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, isSummed, unsummed, whole } from "../../db/tables/columns.ts";
import { zooId } from "../../db/tables/zoos.ts";

/**
 * A record of every contract, which never changes. Only its zoo can fill one, so the zoo's snapshot says which are open.
 * The deal that fills it has the same id, and that key lets it pay only once.
 */
export const contracts = pgTable(
  "contracts",
  {
    id: uuid().primaryKey(),
    zooId: zooId().notNull(),
    kind: text({ enum: CONTRACT_KINDS }).notNull(),
    species: text().$type<SpeciesId>().notNull(),
    colorId: smallint(),
    leastRarity: smallint().$type<Rarity>().notNull(),
    coins: integer().notNull(),
    renown: integer().notNull(),
    city: text().notNull(),
    offeredTick: whole().notNull(),
    expiresTick: whole().notNull(),
    recordedAt: createdAt(),
    isSummed: isSummed(),
  },
  (table) => [
    index("contracts_by_zoo").on(table.zooId),
    index("unsummed_contracts").on(table.expiresTick).where(unsummed(table)),
  ],
);
