import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Sql } from "../../db/database.ts";
import { parameters, prepared } from "../../db/prepared.ts";
import { escrows } from "../../db/schema.ts";
import type { Transfer } from "../../ledger/postings.ts";
import { type Actor, changeHolder } from "../ownership.ts";

export interface Content {
  readonly id: string;
  readonly kind: string;
  readonly coins?: number;
  readonly animal?: Animal | undefined;
  readonly forZooId?: string | null;
}

export function escrowRow({ zooId }: Actor, content: Content): typeof escrows.$inferInsert {
  const { id, kind, coins = 0, animal, forZooId } = content;
  return { id, kind, zooId, forZooId, coins, animal, animalId: animal?.id };
}

const newEscrow = prepared("open_escrow", (tx) =>
  tx.insert(escrows).values(parameters("id", "kind", "zooId", "forZooId", "coins", "animal", "animalId")),
);

/** Takes the animal off the zoo's hands at once. Gives the transfer of the coins, since a commit posts only once. */
export async function openEscrow(tx: Sql, actor: Actor, content: Content): Promise<Transfer> {
  const { zooId } = actor;
  const { id: escrowId, coins = 0, animal } = content;
  await newEscrow(tx).execute(escrowRow(actor, content));
  if (animal) await changeHolder(tx, animal.id, { zooId, whereabouts: "zoo" }, { whereabouts: "listed", escrowId });
  return depositOf(escrowId, zooId, coins);
}

export function depositOf(escrowId: string, zooId: string, coins: number): Transfer {
  return { from: { zooId }, to: "escrow", amount: coins, reason: "deposit", escrowId };
}

export function refundOf(escrowId: string, zooId: string, coins: number): Transfer {
  return { from: "escrow", to: { zooId }, amount: coins, reason: "refund", escrowId };
}
