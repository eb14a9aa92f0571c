import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { z } from "zod";
import type { Sql } from "../../db/database.ts";
import { inbox } from "../../db/schema.ts";
import type { Trip, Zoo } from "../../sim/zoo.ts";

/** Stored as it is. The audit counts its `proceeds` or its `refund` as coins that the zoo has yet to hear of. */
export interface Message {
  readonly type: string;
}

/** One type of letter: its fields, and what reading it does to a zoo. */
export interface LetterType<Fields = unknown> {
  readonly type: string;
  readonly fields: z.ZodType<Fields>;
  read(zoo: Zoo, fields: Fields): ZooEvent[];
}

export const Count = z.int().nonnegative();

/** The audit knows a letter that ends a zoo's deposit by these: which deposit, and the animal that comes back, if any. */
export const DepositEnding = z.object({ deposit_id: z.uuid(), returned_animal_id: z.uuid().nullable() });

/** The fields of a letter by which the zoo's truck sets off. The audit counts its `animal` as on that truck. */
export const Fetching = z.object({
  animal: Animal,
  seller: z.object({ x: z.int(), y: z.int() }),
  departed_at: Count,
  due_at: Count,
});

export function tripIn(offerId: string, { animal, seller, departed_at, due_at }: z.infer<typeof Fetching>): Trip {
  return { offerId, animal, seller, departedAt: departed_at, dueAt: due_at };
}

export function letterType<Fields>(
  type: string,
  fields: z.ZodType<Fields>,
  read: (zoo: Zoo, fields: Fields) => ZooEvent[],
): LetterType<Fields> {
  return { type, fields, read };
}

export function messageOf<Fields>({ type }: LetterType<Fields>, fields: NoInfer<Fields>): Message {
  return { type, ...fields };
}

export async function sendLetter(tx: Sql, zooId: string, dueTick: number, message: Message): Promise<void> {
  await tx.insert(inbox).values({ zooId, dueTick, message });
}

export interface Addressed {
  readonly zooId: string;
  readonly message: Message;
}

export async function sendLetters(tx: Sql, dueTick: number, letters: readonly Addressed[]): Promise<void> {
  if (letters.length > 0) await tx.insert(inbox).values(letters.map((letter) => ({ ...letter, dueTick })));
}
