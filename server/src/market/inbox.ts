import { Subject } from "@builazoo/shared/protocol/events";
import { Animal } from "@builazoo/shared/rules/animal";
import { and, asc, eq, isNotNull, isNull, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { isAnyOf, type Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { inbox } from "../db/schema.ts";
import { log } from "../host/log.ts";

const Coins = z.int().nonnegative();
const Tick = z.int().nonnegative();

/** Stored as it is, and read by the `violations` view. */
const Message = z.discriminatedUnion("type", [
  z.object({ type: z.literal("offer_sold"), offer_id: z.uuid(), proceeds: Coins }),
  z.object({ type: z.literal("coins_granted"), proceeds: Coins }),
  z.object({ type: z.literal("offer_expired"), offer_id: z.uuid() }),
  z.object({ type: z.literal("wanted_expired"), wanted_id: z.uuid(), refund: Coins }),
  z.object({
    type: z.literal("wanted_filled"),
    wanted_id: z.uuid(),
    offer_id: z.uuid(),
    animal: Animal,
    seller: z.object({ x: z.int(), y: z.int() }),
    departed_at: Tick,
    due_at: Tick,
  }),
  Subject.extend({ type: z.literal("offer_reserved"), offer_id: z.uuid(), price: Coins }),
  z.object({ type: z.literal("zoo_renamed"), name: z.string() }),
  z.object({ type: z.literal("names_withdrawn"), names: z.array(Subject.pick({ animal_id: true, name: true })) }),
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
    .where(
      and(
        eq(inbox.zooId, sql.placeholder("zooId")),
        lte(inbox.dueTick, sql.placeholder("upToTick")),
        isNull(inbox.fault),
      ),
    )
    .orderBy(asc(inbox.dueTick), asc(inbox.id)),
);

/** Those that make no sense are set aside. */
export async function readLetters(db: Sql, zooId: string, upToTick: number): Promise<Letter[]> {
  const letters: Letter[] = [];
  for (const { id, dueTick, message } of await dueLetters(db).execute({ zooId, upToTick })) {
    const parsed = Message.safeParse(message);
    if (parsed.success) letters.push({ id, dueTick, message: parsed.data });
    else await setAside(db, id, z.prettifyError(parsed.error));
  }
  return letters;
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

/** Letters that must not wait for a resting zoo's owner, since they hold names that are to be erased. */
export async function zoosWithPressingLetters(db: Sql, limit: number): Promise<string[]> {
  const rows = await db
    .selectDistinct({ zooId: inbox.zooId })
    .from(inbox)
    .where(and(sql`${inbox.message} ->> 'type' = 'names_withdrawn'`, isNull(inbox.fault)))
    .limit(limit);
  return rows.map(({ zooId }) => zooId);
}
