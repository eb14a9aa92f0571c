import { derived } from "@builazoo/shared/rules/derived";
import { $refId, type Data, encode, type Iterator, type MapSchema, OPERATION, type Schema } from "@colyseus/schema";
import { type Column, columnsOf, type RowType } from "./table-columns.ts";

/** In Colyseus's wire format, this and a reference's number say which structure the operations that follow are for. */
const SWITCH_TO_STRUCTURE = 255;
const NO_REFERENCE = -1;

/** Where a table writes, and what gives its new rows numbers that no other structure of the state has. */
export interface Output {
  readonly bytes: Uint8Array;
  readonly place: Iterator;
  newReference(): number;
}

/** Points at one row of a table. Its subclass for a type of row has a setter for each field. */
class Cursor {
  start = 0;

  constructor(
    private readonly cells: unknown[],
    private readonly changedCells: number[],
  ) {}

  set(column: number, value: unknown): void {
    const cell = this.start + column;
    if (this.cells[cell] === value) return;
    this.cells[cell] = value;
    this.changedCells.push(cell);
  }
}

const cursorClassOf = derived((columns: readonly Column[]): typeof Cursor => {
  class RowCursor extends Cursor {}
  for (const [index, { name }] of columns.entries()) {
    Object.defineProperty(RowCursor.prototype, name, {
      set(this: Cursor, value: unknown) {
        this.set(index, value);
      },
    });
  }
  return RowCursor;
});

/**
 * Stands in for a synced map of schemas with plain fields, and clients decode it as that map. A schema for each entry
 * is several scattered objects, and fetching those from memory costs more than the tick that changed them. Here all
 * the values are in one array, in which each entry has a slot.
 */
export class SyncedTable<Row extends Schema> {
  private readonly columns: readonly Column[];
  private readonly cells: unknown[] = [];
  private readonly slots = new Map<string | number, number>();
  private readonly freeSlots: number[] = [];
  /** By slot: the entry's number on the wire, once it has been encoded; and the last round that kept it. */
  private readonly references: number[] = [];
  private readonly rounds: number[] = [];
  private round = 0;
  private keptCount = 0;

  private readonly changedCells: number[] = [];
  private readonly removedReferences: number[] = [];
  private hasNewEntries = false;
  private readonly cursor: Cursor;

  /** `map` gives the table its place in the state, and stays empty on the server. */
  constructor(
    private readonly map: MapSchema<Row>,
    type: RowType<Row>,
  ) {
    this.columns = columnsOf(type);
    this.cursor = new (cursorClassOf(this.columns))(this.cells, this.changedCells);
  }

  get hasChanges(): boolean {
    return this.hasNewEntries || this.changedCells.length + this.removedReferences.length > 0;
  }

  /** Gives the slot of an entry, which is added if it is new. */
  keep(key: string | number): number {
    const slot = this.slots.get(key) ?? this.add(key);
    if (this.rounds[slot] !== this.round) this.keptCount++;
    this.rounds[slot] = this.round;
    return slot;
  }

  /** Removes the entries that have not been kept since the last call. */
  removeOthers(): void {
    for (const [key, slot] of this.keptCount < this.slots.size ? this.slots : []) {
      if (this.rounds[slot] === this.round) continue;
      if (this.referenceOf(slot) !== NO_REFERENCE) this.removedReferences.push(this.referenceOf(slot));
      this.references[slot] = NO_REFERENCE;
      this.slots.delete(key);
      this.freeSlots.push(slot);
    }
    this.round++;
    this.keptCount = 0;
  }

  /** An entry's fields, which can be set until the next call, and cannot be read. */
  at(slot: number): Data<Row> {
    this.cursor.start = slot * this.columns.length;
    return this.cursor as unknown as Data<Row>;
  }

  /** For a client that has just joined. */
  encodeAll(output: Output): void {
    for (const [key, slot] of this.slots) this.encodeEntry(key, slot, output);
  }

  encodeChanges(output: Output): void {
    if (this.removedReferences.length > 0) switchTo(this.mapReference, output);
    for (const reference of this.removedReferences) encodeOperation(OPERATION.DELETE, reference, output);

    let current = NO_REFERENCE;
    for (const cell of this.changedCells) {
      const reference = this.referenceOf(Math.floor(cell / this.columns.length));
      if (reference === NO_REFERENCE) continue;
      if (reference !== current) switchTo(reference, output);
      current = reference;
      this.encodeCell(cell, output);
    }

    for (const [key, slot] of this.hasNewEntries ? this.slots : []) {
      if (this.referenceOf(slot) === NO_REFERENCE) this.encodeEntry(key, slot, output);
    }
  }

  discardChanges(): void {
    this.changedCells.length = 0;
    this.removedReferences.length = 0;
    this.hasNewEntries = false;
  }

  private add(key: string | number): number {
    const slot = this.freeSlots.pop() ?? this.slots.size;
    this.slots.set(key, slot);
    this.references[slot] = NO_REFERENCE;
    let cell = slot * this.columns.length;
    for (const { initial } of this.columns) this.cells[cell++] = initial;
    this.hasNewEntries = true;
    return slot;
  }

  private get mapReference(): number {
    return this.map[$refId] ?? NO_REFERENCE;
  }

  private referenceOf(slot: number): number {
    return this.references[slot] ?? NO_REFERENCE;
  }

  /** The entry's reference serves as its index in the map, too. */
  private encodeEntry(key: string | number, slot: number, output: Output): void {
    if (this.referenceOf(slot) === NO_REFERENCE) this.references[slot] = output.newReference();
    const reference = this.referenceOf(slot);
    switchTo(this.mapReference, output);
    encodeOperation(OPERATION.ADD, reference, output);
    encode.string(output.bytes, String(key), output.place);
    encode.number(output.bytes, reference, output.place);
    switchTo(reference, output);
    const start = slot * this.columns.length;
    for (let cell = start; cell < start + this.columns.length; cell++) this.encodeCell(cell, output);
  }

  private encodeCell(cell: number, { bytes, place }: Output): void {
    const index = cell % this.columns.length;
    bytes[place.offset++] = OPERATION.ADD | index;
    (this.columns[index] as Column).encode(bytes, this.cells[cell], place);
  }
}

function switchTo(reference: number, output: Output): void {
  encodeOperation(SWITCH_TO_STRUCTURE, reference, output);
}

function encodeOperation(code: number, operand: number, { bytes, place }: Output): void {
  bytes[place.offset++] = code;
  encode.number(bytes, operand, place);
}
