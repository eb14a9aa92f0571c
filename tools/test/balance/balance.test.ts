import { beforeAll, describe, expect, it } from "vitest";
import { openDatabase } from "../../../server/src/db/open.ts";
import { anyDatabase, atTheEnd } from "../../../server/test/support/storage.ts";
import { drawCharts } from "../../balance/charts.ts";
import { totalOf } from "../../balance/measures/books.ts";
import { WORKERS_DAY } from "../../balance/players/careers.ts";
import { describeSurvey, describeVerdict } from "../../balance/report.ts";
import { judge } from "../../balance/targets.ts";
import { WORLDS } from "../../balance/worlds/worlds.ts";

/** About an hour, which holds everybody's first sitting. */
const days = 0.05;
const cast = { bots: 15, workers: 2, grinders: 0, hermits: 1, idlers: 1, trials: 1 };

describe("a short balance run", () => {
  const findings = {};
  const heard = [];

  beforeAll(async () => {
    const onSurvey = (survey) => heard.push(describeSurvey(survey, days));
    const onFindings = (some) => heard.push(...judge(some).map(describeVerdict));
    for (const play of Object.values(WORLDS)) {
      const db = await openDatabase(await anyDatabase());
      atTheEnd(() => db.close());
      Object.assign(findings, await play(db, { seed: "tests", days, cast, onSurvey, onFindings }));
    }
  }, 400_000);

  it("meets the targets that an hour can show", () => {
    const early = judge(findings).filter(({ figure }) => /^(Newcomer|Idler|Broken)|fair order|bankrupt/.test(figure));
    expect(early).toHaveLength(13);
    expect(early.filter(({ holds }) => !holds)).toEqual([]);
  });

  it("has workers who buy and deliver within their commands, and a hermit who deals with nobody", () => {
    for (const { sittings, purchases, flows } of [...findings.workers, findings.loneWorker]) {
      expect(sittings[0].commands).toBeLessThanOrEqual(WORKERS_DAY.commands);
      expect(purchases.length).toBeGreaterThan(0);
      expect(totalOf(flows, ["contracts"])).toBeGreaterThan(0);
    }
    const [{ sittings, flows }] = findings.hermits;
    expect(sittings[0].commands).toBeGreaterThan(0);
    expect(Object.keys(flows[0]).filter((reason) => ["purchase", "sale", "deposit"].includes(reason))).toEqual([]);
  });

  it("has cheats that really try", () => {
    const coinsBy = Object.fromEntries(findings.cheats.map(({ name, coins }) => [name, coins]));
    expect(coinsBy["egg farming"]).not.toBe(0);
    expect(coinsBy["ten fresh accounts a day"]).not.toBe(0);
  });

  it("tells each survey as it goes, and the early figures as they will stand at the end", () => {
    const surveys = heard.filter((line) => line.startsWith("Day "));
    expect(surveys).toHaveLength(2);
    expect(surveys[0]).toMatch(
      /^Day 0.05\/0.05: median purse [\d.]+ .*sales.*, 75 species, [\d.]+% legendaries, 0 bots/,
    );

    const early = judge(findings).filter(({ figure }) => /first day|^Ruined/.test(figure));
    expect(heard.filter((line) => !surveys.includes(line)).sort()).toEqual(early.map(describeVerdict).sort());
  });

  it("is charted", () => {
    const charts = drawCharts(findings);
    expect(Object.keys(charts)).toHaveLength(8);
    expect(charts["worker-budget.svg"]).toMatch(/^<svg[\s\S]*Contracts/);
    expect(charts["sources-and-sinks.svg"]).toMatch(/^<svg[\s\S]*visitors/);
  });
});
