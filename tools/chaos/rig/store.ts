import { z } from "zod";
import type { Database } from "../../../server/src/db/database.ts";

export type Rows = <Row>(shape: z.ZodType<Row>, query: string) => Promise<Row[]>;

/** Where a run's world is kept. */
export interface Store {
  /** For the game's processes. */
  readonly settings: Readonly<Record<string, string>>;
  fillDisk(): Promise<void>;
  freeDisk(): Promise<void>;
  /** The world as it would be found after a crash at this moment. On the embedded database, the game must be down. */
  read<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
}

export function rowsOf(db: Database): Rows {
  return async (shape, query) => z.array(shape).parse((await db.sql.execute(query)).rows);
}
