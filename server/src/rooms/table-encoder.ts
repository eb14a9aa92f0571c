import { Encoder, type Iterator, Root, type Schema, type StateView, TypeContext } from "@colyseus/schema";
import type { Output, SyncedTable } from "./synced-table.ts";

export type Table = Pick<SyncedTable<Schema>, "hasChanges" | "encodeAll" | "encodeChanges" | "discardChanges">;

class NumberingRoot extends Root {
  readonly newReference = (): number => this.nextUniqueId++;
}

/** Encodes a state as Colyseus does, and then its tables, which every client sees. */
export class TableEncoder<State extends Schema> extends Encoder<State> {
  declare root: NumberingRoot;

  constructor(
    state: State,
    private readonly tables: readonly Table[],
  ) {
    super(state, new NumberingRoot(TypeContext.cache(state.constructor as typeof Schema)));
  }

  override get hasChanges(): boolean {
    return super.hasChanges || this.tables.some((table) => table.hasChanges);
  }

  override encode(place: Iterator, view?: StateView, bytes: Uint8Array = this.sharedBuffer): Uint8Array {
    const encoded = super.encode(place, view, bytes);
    return view ? encoded : this.append("encodeChanges", bytes, place);
  }

  override encodeAll(place: Iterator, bytes: Uint8Array = this.sharedBuffer): Uint8Array {
    super.encodeAll(place, bytes);
    return this.append("encodeAll", bytes, place);
  }

  override discardChanges(): void {
    super.discardChanges();
    for (const table of this.tables) table.discardChanges();
  }

  private append(part: "encodeAll" | "encodeChanges", bytes: Uint8Array, place: Iterator): Uint8Array {
    const output: Output = { bytes, place, newReference: this.root.newReference };
    for (const table of this.tables) table[part](output);
    if (place.offset > bytes.length) throw new Error(`A state of ${place.offset} bytes does not fit its buffer`);
    return bytes.subarray(0, place.offset);
  }
}
