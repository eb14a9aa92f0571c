import { beforeAll, describe, expect, it } from "vitest";
import { openDatabase } from "../../../server/src/db/open.ts";
import { anyDatabase, atTheEnd } from "../../../server/test/support/storage.ts";
import { drawCharts } from "../../balance/charts.ts";
import { describeSurvey, describeVerdict } from "../../balance/report.ts";
import { playWorld } from "../../balance/run.ts";
import { judge } from "../../balance/targets.ts";

describe("a short balance run", () => {
  let findings;
  const heard = [];
  const missesIn = (changes) =>
    judge({ ...findings, ...changes }).flatMap(({ figure, holds }) => (holds ? [] : [figure]));

  beforeAll(async () => {
    const db = await openDatabase(await anyDatabase());
    atTheEnd(() => db.close());
    findings = await playWorld(db, {
      seed: "tests",
      days: 8,
      onSurvey: (survey) => heard.push(describeSurvey(survey, 8)),
      onFindings: (some) => heard.push(...judge(some).map(describeVerdict)),
    });
  }, 400_000);

  it("meets every target", () => {
    expect(missesIn({})).toEqual([]);
    expect(findings.last.orders).toHaveLength(75);
  });

  it("would report a dead market, a paying cheat and a world of legendaries", () => {
    const last = { offers: [1, Number.POSITIVE_INFINITY], orders: [1, 31] };
    const surveys = findings.surveys.map((survey) => ({ ...survey, rarities: [9, 0, 0, 0, 1] }));
    expect(missesIn({ last, surveys, cheats: [["mint", findings.tended + 1]] })).toEqual([
      expect.stringMatching(/^Last day: a first offer/),
      expect.stringMatching(/^Last day: species/),
      expect.stringMatching(/^Legendaries/),
      expect.stringMatching(/^Cheat: mint/),
    ]);
  });

  it("tells each survey as it goes, and the early figures as they will stand at the end", () => {
    const days = heard.filter((line) => line.startsWith("Day "));
    expect(days).toHaveLength(8);
    expect(days.at(-1)).toMatch(/^Day 8\/8: median purse [\d.]+, .*sales.*, [\d.]+% legendaries, 0 bots bankrupt$/);

    const early = judge(findings).filter(({ figure }) => /^(New player|First day|Cheat)/.test(figure));
    expect(heard.filter((line) => !days.includes(line)).sort()).toEqual(early.map(describeVerdict).sort());
  });

  it("is charted", () => {
    const charts = drawCharts(findings.surveys);
    expect(Object.keys(charts)).toHaveLength(5);
    expect(charts["sources-and-sinks.svg"]).toMatch(/^<svg[\s\S]*visitors/);
  });
});
