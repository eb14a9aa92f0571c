import { z } from "zod";

// A backup is gzipped lines of JSON: the header, each table's heading followed by its rows, the sequences, and the end.
// A row is a list of its values as Postgres spells them, so no number or date is ever rounded on the way.

export const FORMAT = "builazoo-backup";
export const FORMAT_VERSION = 1;

export const Signature = z.object({ format: z.literal(FORMAT), version: z.int() });
export const Header = Signature.extend({ migration: z.string().regex(/^\w{1,100}$/), made_at: z.iso.datetime() });
export type Header = z.infer<typeof Header>;

const Heading = z.object({ kind: z.literal("table"), name: z.string(), columns: z.array(z.string()) });
export type Heading = z.infer<typeof Heading>;

export const Mark = z.discriminatedUnion("kind", [
  Heading,
  z.object({ kind: z.literal("sequence"), name: z.string(), value: z.string(), is_called: z.boolean() }),
  z.object({ kind: z.literal("end"), rows: z.int() }),
]);
export type Mark = z.infer<typeof Mark>;

/** Rows travel to and from the database in batches of about this many characters. */
export const BATCH_LENGTH = 1_000_000;
