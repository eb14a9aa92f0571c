import type { VapidKeys } from "web-push";
import { onlyRow, type Sql } from "../db/database.ts";
import { pushKeys } from "../db/schema.ts";

/** The library is loaded at its first use, so that it slows no start. */
export async function loadWebPush(): Promise<typeof import("web-push")> {
  return (await import("web-push")).default;
}

/** They are made when they are first asked for. Of two processes that both make some, the first wins. */
export async function readPushKeys(db: Sql): Promise<VapidKeys> {
  const [stored] = await db.select().from(pushKeys);
  if (stored) return stored;
  await db
    .insert(pushKeys)
    .values((await loadWebPush()).generateVAPIDKeys())
    .onConflictDoNothing();
  return onlyRow(await db.select().from(pushKeys));
}
