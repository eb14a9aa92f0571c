import type { Address } from "@builazoo/shared/protocol/answers";
import { codeIn, foldForSearch } from "@builazoo/shared/rules/search";
import { and, eq, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import PQueue from "p-queue";
import { isAnyOf, type Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";
import { steadyNow } from "../host/steady-time.ts";
import { ADDRESS, addressOf } from "./addresses.ts";
import { CHANGES_KEPT_SECONDS, readChanges } from "./change-feed.ts";

export const MOST_FOUND = 20;
/** After a silence this long the feed may have forgotten changes, so every zoo is read again. */
const STALE_AFTER_MS = (CHANGES_KEPT_SECONDS / 2) * 1000;

/** Ten thousand rows in one answer would hold up every command for a tenth of a second. */
const PAGE_ROWS = 500;

interface Entry extends Pick<typeof zoos.$inferSelect, keyof typeof ADDRESS> {
  readonly searchName: string;
  readonly length: number;
  readonly openedAt: number;
}

/**
 * This process's list of the open zoos' names, from the first search on. No index finds any part of a name, down to one
 * letter, and a walk through a list in memory costs a small part of a request.
 */
export class ZooDirectory {
  private readonly entries = new Map<string, Entry>();
  private readonly readings = new PQueue({ concurrency: 1 });
  private cursor = 0;
  private readAt: number | undefined;

  constructor(private readonly db: Sql) {}

  /** Finds what `zooSearchFor` does, in its order, among all that was stored before the call. A test ties the two. */
  async find(text: string): Promise<Address[]> {
    await this.catchUp();
    const folded = foldForSearch(text);
    const coded = codeIn(folded);
    const [byCode, byPart]: [Entry[], Entry[]] = [[], []];
    for (const entry of this.entries.values()) {
      const { id, searchName } = entry;
      if (coded && id.endsWith(coded.code) && searchName.includes(coded.name)) keepIfAmongFirst(byCode, entry);
      else if (folded === "" ? searchName === "" : searchName.includes(folded)) keepIfAmongFirst(byPart, entry);
    }
    return [...byCode, ...byPart].slice(0, MOST_FOUND).map(addressOf);
  }

  /** Called now and then, it leaves a search few changes to read. */
  async keepUp(): Promise<void> {
    if (this.readAt !== undefined) await this.catchUp();
  }

  /** One at a time, or an older reading could be filed over a newer one. */
  private catchUp(): Promise<void> {
    return this.readings.add(async () => {
      const now = steadyNow();
      const isStale = this.readAt === undefined || now - this.readAt > STALE_AFTER_MS;
      const { zooIds, cursor } = await readChanges(this.db, this.cursor);
      if (isStale || zooIds.length > 0) {
        const entries = await readEntries(this.db, isStale ? undefined : isAnyOf(zoos.id, zooIds));
        for (const zooId of isStale ? this.entries.keys() : zooIds) this.entries.delete(zooId);
        for (const entry of entries) this.entries.set(entry.id, entry);
      }
      this.cursor = cursor;
      this.readAt = now;
    });
  }
}

async function readEntries(db: Sql, which: SQL | undefined): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let count = PAGE_ROWS; count === PAGE_ROWS; ) {
    const last = entries.at(-1);
    const page = await readPage(db, and(which, last && gt(zoos.id, last.id)));
    entries.push(...page);
    count = page.length;
  }
  return entries;
}

function readPage(db: Sql, which: SQL | undefined): Promise<Entry[]> {
  return db
    .select({
      ...ADDRESS,
      searchName: sql<string>`${zoos.searchName}`,
      length: sql<number>`length(${zoos.searchName})`,
      openedAt: sql<number>`date_part('epoch', ${zoos.createdAt})`,
    })
    .from(zoos)
    .where(and(eq(zoos.status, "open"), isNotNull(zoos.searchName), which))
    .orderBy(zoos.id)
    .limit(PAGE_ROWS);
}

/** Thousands may match, and most cost one comparison with the last that is kept. */
function keepIfAmongFirst(first: Entry[], entry: Entry): void {
  let place = first.length;
  while (place > 0 && comesBefore(entry, first[place - 1] as Entry)) place--;
  if (place === MOST_FOUND) return;
  first.splice(place, 0, entry);
  if (first.length > MOST_FOUND) first.pop();
}

function comesBefore(a: Entry, b: Entry): boolean {
  return (a.length - b.length || a.openedAt - b.openedAt) < 0;
}
