import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { and, asc, eq, isNotNull, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import { isAnyOf, type Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { inbox } from "../../db/schema.ts";
import { log } from "../../host/log.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { DEAL_KINDS } from "../kinds.ts";
import { GENERAL_LETTERS } from "./general.ts";
import type { LetterType, Message } from "./letter.ts";

const LETTER_TYPES = new Map<string, LetterType>(
  [...GENERAL_LETTERS, ...Object.values(DEAL_KINDS).flatMap(({ letters }) => letters)].map((letterType) => [
    letterType.type,
    letterType,
  ]),
);

const Readable = z.looseObject({ type: z.enum([...LETTER_TYPES.keys()]) }).superRefine((message, context) => {
  for (const issue of LETTER_TYPES.get(message.type)?.fields.safeParse(message).error?.issues ?? [])
    context.addIssue({ ...issue });
});

export interface Letter {
  readonly id: number;
  readonly dueTick: number;
  readonly message: Message;
}

const dueLetters = prepared("due_letters", (db) =>
  db
    .select()
    .from(inbox)
    .where(and(eq(inbox.zooId, parameter("zooId")), lte(inbox.dueTick, parameter("upToTick")), isNull(inbox.fault)))
    .orderBy(asc(inbox.dueTick), asc(inbox.id)),
);

/** Those that make no sense are set aside. */
export async function readLetters(db: Sql, zooId: string, upToTick: number): Promise<Letter[]> {
  const letters: Letter[] = [];
  for (const { id, dueTick, message } of await dueLetters(db).execute({ zooId, upToTick })) {
    const parsed = Readable.safeParse(message);
    if (parsed.success) letters.push({ id, dueTick, message: parsed.data });
    else await setAside(db, id, z.prettifyError(parsed.error));
  }
  return letters;
}

/** Changes the zoo as the message says, and gives what its owner is to hear of that. */
export function applyMessage(zoo: Zoo, message: Message): ZooEvent[] {
  const letterType = LETTER_TYPES.get(message.type);
  return letterType?.read(zoo, letterType.fields.parse(message)) ?? [];
}

/** The fields of those letters that are of one type. */
export function fieldsIn<Fields>(letters: readonly Letter[], { type, fields }: LetterType<Fields>): Fields[] {
  return letters.filter(({ message }) => message.type === type).map(({ message }) => fields.parse(message));
}

/** The zoo plays on without the letter, which stays in the inbox, where the audit and the dashboards report it. */
export async function setAside(db: Sql, letterId: number, fault: string): Promise<void> {
  const [letter] = await db
    .update(inbox)
    .set({ fault })
    .where(eq(inbox.id, letterId))
    .returning({ zooId: inbox.zooId });
  log.error({ letter_id: letterId, zoo_id: letter?.zooId, fault }, "A letter could not be read, and was set aside");
}

/** At each start, since a host may have mended them, or this release may read what the last could not. */
export async function retryLetters(db: Sql): Promise<void> {
  await db.update(inbox).set({ fault: null }).where(isNotNull(inbox.fault));
}

export async function zoosWithLetters(db: Sql, zooIds: readonly string[]): Promise<string[]> {
  if (zooIds.length === 0) return [];
  const rows = await db
    .selectDistinct({ zooId: inbox.zooId })
    .from(inbox)
    .where(and(isAnyOf(inbox.zooId, zooIds), isNull(inbox.fault)));
  return rows.map(({ zooId }) => zooId);
}
