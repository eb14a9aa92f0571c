import { beforeAll, describe, expect, inject, it } from "vitest";
import { hasPostgres } from "../../../server/test/support/storage.ts";
import { mixedZoos, stageTemplate } from "../../fuzz/arena.ts";
import { Chance } from "../../fuzz/chance.ts";
import { fuzzFiles } from "../../fuzz/fuzz-files.ts";
import { allTargets, fuzzServer } from "../../fuzz/fuzz-server.ts";
import { verdictOn } from "../../fuzz/inputs.ts";
import { Tally } from "../../fuzz/tally.ts";

describe.skipIf(!hasPostgres)("a short run of the fuzzer", () => {
  let template;
  beforeAll(async () => {
    template = await stageTemplate(inject("postgresUrl"), mixedZoos(6));
  });

  it("finds no fault in any route or message", async () => {
    const tally = new Tally();
    await fuzzServer(template, new Chance(1), tally, 700);

    expect(tally.faults).toEqual([]);
    expect(Object.keys(tally.targets)).toHaveLength(allTargets().length);
    const { route, message } = tally.totals();
    for (const { rate_limited: _, ...counts } of [route, message]) {
      expect(Math.min(...Object.values(counts))).toBeGreaterThan(5);
    }
  });

  it("would notice a refusal that changed something, and an answer of 500", async () => {
    const breakable = (name, mayChange, send) => ({
      name,
      weight: 1,
      make: (scene) => ({ shown: name, mayChange, send: () => send(scene) }),
    });
    let isFirst = true;
    const leak = breakable("leak", true, async ({ player }) => {
      if (isFirst) await player.order({ type: "set_orders", feed: false, clean: false, heal_under: 10 });
      isFirst = false;
      return "refused_by_rule";
    });
    const failure = breakable("failure", true, async ({ arena }) => {
      await arena.db.query("alter table if exists bot_decisions rename to mislaid");
      const answer = await arena.caller.call({
        method: "GET",
        path: "/api/admin/bots/decisions",
        token: arena.adminToken,
      });
      return verdictOn(JSON.parse(answer.text));
    });
    const tally = new Tally();
    await fuzzServer(template, new Chance(1), tally, 1, [leak, { ...failure, weight: 0 }]);

    expect(tally.faults).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ target: "leak", problem: expect.stringMatching(/UPDATE zoos .*snapshot/) }),
        expect.objectContaining({ target: "failure", problem: expect.stringContaining("internal_error") }),
        expect.objectContaining({ problem: "It logged an error" }),
      ]),
    );
  });

  it("finds no fault in any file reader", async () => {
    const tally = new Tally();
    await fuzzFiles(inject("postgresUrl"), new Chance(1), tally, 200);

    expect(tally.faults).toEqual([]);
    expect(Math.min(tally.totals().file.accepted, tally.totals().file.refused_as_invalid)).toBeGreaterThan(20);
  });
});
