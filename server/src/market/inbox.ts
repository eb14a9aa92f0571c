import { Animal } from "@builazoo/shared/rules/animal";
import { and, asc, eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { isAnyOf, type Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { inbox } from "../db/schema.ts";

/** Stored as it is, and read by the `violations` view. */
const Message = z.discriminatedUnion("type", [
  z.object({ type: z.literal("offer_sold"), offer_id: z.uuid(), proceeds: z.int() }),
  z.object({ type: z.literal("coins_granted"), proceeds: z.int() }),
  z.object({ type: z.literal("offer_expired"), offer_id: z.uuid() }),
  z.object({ type: z.literal("wanted_expired"), wanted_id: z.uuid(), refund: z.int() }),
  z.object({
    type: z.literal("wanted_filled"),
    wanted_id: z.uuid(),
    offer_id: z.uuid(),
    animal: Animal,
    seller: z.object({ x: z.int(), y: z.int() }),
    departed_at: z.int(),
    due_at: z.int(),
  }),
]);
type Message = z.infer<typeof Message>;

export interface Letter {
  readonly id: number;
  readonly dueTick: number;
  readonly message: Message;
}

export async function sendLetter(tx: Sql, zooId: string, dueTick: number, message: Message): Promise<void> {
  await tx.insert(inbox).values({ zooId, dueTick, message });
}

const dueLetters = prepared("due_letters", (db) =>
  db
    .select()
    .from(inbox)
    .where(and(eq(inbox.zooId, sql.placeholder("zooId")), lte(inbox.dueTick, sql.placeholder("upToTick"))))
    .orderBy(asc(inbox.dueTick), asc(inbox.id)),
);

export async function readLetters(db: Sql, zooId: string, upToTick: number): Promise<Letter[]> {
  const rows = await dueLetters(db).execute({ zooId, upToTick });
  return rows.map(({ id, dueTick, message }) => ({ id, dueTick, message: Message.parse(message) }));
}

export async function zoosWithLetters(db: Sql, zooIds: readonly string[]): Promise<string[]> {
  if (zooIds.length === 0) return [];
  const rows = await db.selectDistinct({ zooId: inbox.zooId }).from(inbox).where(isAnyOf(inbox.zooId, zooIds));
  return rows.map(({ zooId }) => zooId);
}
