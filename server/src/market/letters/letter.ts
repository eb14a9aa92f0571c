import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { z } from "zod";
import type { Sql } from "../../db/database.ts";
import { inbox } from "../../db/schema.ts";
import type { Zoo } from "../../sim/zoo.ts";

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
