import { sql } from "drizzle-orm";
import type { RequestHandler } from "express";
import type { Services } from "./routes.ts";

export function healthRoute({ zoos }: Services): RequestHandler {
  return async (_request, response) => {
    await zoos.context.db.sql.execute(sql`select 1`);
    response.json({ ok: true });
  };
}
