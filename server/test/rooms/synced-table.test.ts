import { SyncedPerson, ZooState } from "@builazoo/shared/protocol/synced";
import { Decoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, it } from "vitest";
import { SyncedTable } from "../../src/rooms/synced-table.ts";
import { TableEncoder } from "../../src/rooms/table-encoder.ts";

const person = fc.record({
  x: fc.nat(255),
  y: fc.nat(2),
  look: fc.nat(1),
  is_busy: fc.boolean(),
  pastime: fc.string(),
});
const people = fc.dictionary(fc.constantFrom(..."abcdef"), person);
const step = fc.record({ rounds: fc.array(people, { minLength: 1, maxLength: 3 }), isJoined: fc.boolean() });

it("a table decodes as a map of schemas would, whenever a client joins, and leaves no entry behind in it", () => {
  const property = fc.property(fc.array(step, { minLength: 1 }), (steps) => {
    const state = new ZooState();
    const table = new SyncedTable(state.visitors, SyncedPerson);
    const encoder = new TableEncoder(state, [table]);
    const clients = [];
    for (const { rounds, isJoined } of steps) {
      for (const round of rounds) {
        for (const [key, fields] of Object.entries(round)) Object.assign(table.at(table.keep(key)), fields);
        table.removeOthers();
      }
      // The library's own map, whose entries take their references from the same count.
      state.keepers.clear();
      for (const [key, fields] of Object.entries(rounds.at(-1))) state.keepers.set(key, new SyncedPerson(fields));

      const patch = encoder.encode({ offset: 0 });
      for (const client of clients) client.decode(patch);
      encoder.discardChanges();
      if (isJoined) {
        clients.push(new Decoder(new ZooState()));
        clients.at(-1).decode(encoder.encodeAll({ offset: 0 }));
      }

      const expected = state.keepers.toJSON();
      for (const { state: decoded, root } of clients) {
        expect([decoded.visitors.toJSON(), decoded.keepers.toJSON()]).toEqual([expected, expected]);
        expect([...root.refs.values()].filter((ref) => ref instanceof SyncedPerson)).toHaveLength(
          2 * state.keepers.size,
        );
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
