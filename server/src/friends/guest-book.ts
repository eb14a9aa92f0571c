import type { Phrase } from "@builazoo/shared/catalog/phrases";
import type { GuestBook } from "@builazoo/shared/protocol/friends";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { and, desc, eq, max, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { guestBook, zoos } from "../db/schema.ts";
import { GUEST_BOOK_SIGNED } from "../market/letters/general.ts";
import { messageOf, sendLetter } from "../market/letters/letter.ts";
import type { Actor } from "../market/ownership.ts";
import { ADDRESS, addressOf } from "../world/addresses.ts";
import { findAddressee, hasBlocked } from "../world/ties.ts";

const ENTRIES_SHOWN = 30;
/** Under a day, so that one who plays at the same hour each day always can. */
const SIGNING_PAUSE_TICKS = (TICKS_PER_REAL_DAY * 5) / 6;

/** The latest entries, but for those of the zoos that its owner has blocked. */
export async function readGuestBook(db: Sql, zooId: string, readerZooId: string): Promise<GuestBook> {
  if (!(await findAddressee(db, zooId, readerZooId))) throw new RefusalError(refuse("unknown_zoo"));
  const { id, phrase, tick } = guestBook;
  const rows = await db
    .select({ id, phrase, tick, zoo: ADDRESS })
    .from(guestBook)
    .innerJoin(zoos, and(eq(zoos.id, guestBook.fromZooId), eq(zoos.status, "open")))
    .where(and(eq(guestBook.zooId, zooId), sql`not ${hasBlocked(zooId, zoos.id)}`))
    .orderBy(desc(id))
    .limit(ENTRIES_SHOWN);
  const entries = rows.map((row) => ({ ...row, zoo: addressOf(row.zoo) }));
  return { entries, signs_again_at: await readNextSigning(db, zooId, readerZooId) };
}

/** The caller has locked the signer's zoo. */
export async function signGuestBook(tx: Sql, signer: Actor, zooId: string, phrase: Phrase): Promise<void> {
  const { zooId: fromZooId, tick } = signer;
  if (zooId === fromZooId) throw new RefusalError(refuse("invalid_request", "That is your own guest book."));
  const owner = await findAddressee(tx, zooId, fromZooId);
  if (!owner) throw new RefusalError(refuse("unknown_zoo"));
  if (owner.hasBlockedSender) throw new RefusalError(refuse("not_welcome"));
  if (tick < (await readNextSigning(tx, zooId, fromZooId))) throw new RefusalError(refuse("already_signed"));
  await tx.insert(guestBook).values({ zooId, fromZooId, phrase, tick });
  await sendLetter(tx, zooId, tick, messageOf(GUEST_BOOK_SIGNED, { zoo_id: fromZooId, phrase }));
}

async function readNextSigning(db: Sql, zooId: string, fromZooId: string): Promise<number> {
  const isOwn = and(eq(guestBook.zooId, zooId), eq(guestBook.fromZooId, fromZooId));
  const { tick } = onlyRow(
    await db
      .select({ tick: max(guestBook.tick) })
      .from(guestBook)
      .where(isOwn),
  );
  return tick === null ? 0 : tick + SIGNING_PAUSE_TICKS;
}
