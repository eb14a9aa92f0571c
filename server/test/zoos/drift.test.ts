import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { startDraft } from "../../src/sim/draft.ts";
import { plainCopy } from "../../src/sim/plain.ts";
import { advance, USUAL_RULES } from "../../src/sim/tick.ts";
import { checkpointOf, patchOf } from "../../src/zoos/commit/stored-copy.ts";
import { fromSnapshot, toSnapshot } from "../../src/zoos/format/snapshot.ts";
import { COMMANDS, found, histories, play } from "../support/histories.ts";

const SEEDED = { seed: 2567, numRuns: 12, endOnFailure: true };

/** Commits as a zoo's writer does, and after each patch shows `check` the zoo beside what a crash would leave. */
function playAndCrash(history, ticksOf, check) {
  let zoo = found(history);
  advance(zoo, zoo.worldTick + 120, USUAL_RULES);
  let write;
  let stored;
  const commit = (patch) => {
    write = patch ?? checkpointOf(zoo);
    if (patch) stored.overlay.push(JSON.parse(patch.patch));
    else stored = { ...toSnapshot(zoo), snapshot: JSON.parse(write.checkpoint), overlay: [] };
  };
  commit();

  for (const step of history.steps) {
    if (advance(zoo, zoo.worldTick + ticksOf(step), USUAL_RULES).length > 0) commit();
    const draft = startDraft(zoo);
    const { ok } = play(draft.zoo, step);
    zoo = ok ? draft.zoo : draft.discard();
    if (!ok) continue;
    commit(step.input in COMMANDS ? patchOf(zoo, draft.before, write.copy) : undefined);
    if (write.patch) check(plainCopy(zoo), fromSnapshot(stored), write.copy.zoo);
  }
}

function checkEveryPatch(ticksOf, check) {
  let patches = 0;
  const property = fc.property(histories, (history) =>
    playAndCrash(history, ticksOf, (...zoos) => {
      patches++;
      check(...zoos);
    }),
  );
  fc.assert(property, SEEDED);
  expect(patches).toBeGreaterThan(100);
}

const spending = ({ hasTicket, hasPassedShop, donation }) => ({
  canShop: hasTicket && !hasPassedShop,
  canGive: donation === "promised" || (hasTicket && donation === "none"),
});

describe("a zoo that is opened from its checkpoint and overlay", () => {
  it("has all that any command changed", () => {
    checkEveryPatch(
      () => 0,
      (zoo, opened) => expect(opened).toEqual(zoo),
    );
  });

  it("skips only drift: nothing that was paid for is lost, and no visitor spends twice", () => {
    const apartFromDrift = ({ animals, visitors, dirt, ...rest }) => ({
      ...rest,
      animals: animals.map(({ id, name, place, isIll, restedAt, partnerId, temper, x, y }) => {
        const pen = groundAt(terrainOf(rest.plot), x, y)?.pen?.plate.number;
        return { id, name, place, isIll, restedAt, partnerId, temper, pen };
      }),
    });
    checkEveryPatch(
      ({ ticks }) => ticks % 16,
      (zoo, opened, copy) => {
        expect(opened).toEqual(plainCopy(copy));
        expect(apartFromDrift(opened)).toEqual(apartFromDrift(zoo));
        const worseOff = opened.animals.filter(({ hunger, health, age }, place) => {
          const animal = zoo.animals[place];
          return hunger > animal.hunger || health < animal.health || age < animal.age - 60;
        });
        const spendthrifts = opened.visitors.filter((visitor) => {
          const now = zoo.visitors.find(({ number }) => number === visitor.number);
          return Object.entries(spending(visitor)).some(([way, can]) => can && !(now && spending(now)[way]));
        });
        const dirtier = opened.dirt.filter((dirt, index) => dirt > zoo.dirt[index]);
        expect([worseOff, spendthrifts, dirtier]).toEqual([[], [], []]);
        advance(opened, opened.worldTick + 30, USUAL_RULES);
      },
    );
  });
});
