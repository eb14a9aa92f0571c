import { derived } from "@builazoo/shared/rules/derived";
import { encode, type Iterator, Metadata, type Schema } from "@colyseus/schema";

export type RowType<Row extends Schema = Schema> = new () => Row;

/** A field of a schema, as a `SyncedTable` needs to know it. */
export interface Column {
  readonly name: string;
  /** The schema's default. */
  readonly initial: unknown;
  encode(bytes: Uint8Array, value: unknown, place: Iterator): void;
}

/** In the order of their indexes on the wire. */
export const columnsOf = derived((type: RowType): readonly Column[] => {
  const blank = new type();
  return Object.entries(Metadata.getFields(type)).map(([name, fieldType]) => {
    if (typeof fieldType !== "string") throw new Error(`A table cannot hold ${name}, which is not a plain field`);
    return { name, initial: Reflect.get(blank, name), encode: Reflect.get(encode, fieldType) };
  });
});
