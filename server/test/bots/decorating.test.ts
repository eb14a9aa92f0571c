import { randomUUID } from "node:crypto";
import { DECORATIONS } from "@builazoo/shared/catalog/decorations";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { contains } from "@builazoo/shared/rules/land/area";
import { Cover, coverAt } from "@builazoo/shared/rules/land/plot";
import { freePenSites, penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import { renownFor } from "@builazoo/shared/rules/renown";
import { describe, expect, it } from "vitest";
import { decorate, putUpSign, restyle } from "../../src/bots/habits/decorating.ts";
import { upgrade } from "../../src/bots/habits/growing.ts";
import { THEMES } from "../../src/bots/landscaping/themes.ts";
import { PERSONALITIES } from "../../src/bots/personalities/personalities.ts";
import { applyCommand } from "../../src/sim/commands/apply.ts";
import { layOutPen } from "../../src/sim/land/grounds.ts";
import { decide, decideAll, situationOf } from "./situation.ts";

function botWith(coins, rank, theme = "cottage") {
  const situation = situationOf({ strategy: { ...PERSONALITIES.trader, themes: [theme] } });
  Object.assign(situation.zoo, { coins, renown: renownFor(rank) });
  return situation;
}

/** Until it has no wish left, which fails if it goes round in circles or is ever refused. */
function settle(situation, habits = [restyle, decorate]) {
  for (let steps = 0; steps < 1000; steps++) {
    const intentions = habits.map((habit) => decideAll(habit, situation)).find(({ length }) => length > 0);
    if (!intentions) return situation.zoo;
    for (const intention of intentions) {
      expect(applyCommand(situation.zoo, { id: randomUUID(), ...intention })).toMatchObject({ ok: true });
    }
  }
  throw new Error("It never finishes");
}

describe("a bot that decorates", () => {
  it("puts up a sign once, with the first of its lines as the mascot", () => {
    const { sign } = settle(botWith(0, 1), [putUpSign]);
    expect(THEMES.cottage.boards).toContain(sign.board);
    expect(sign.mascot.species).toBe("zebra");
  });

  it("has a taste that follows from its personality and its id", () => {
    const likesOf = (strategy) =>
      ["0000", "0001", "0002", "0003"].map((digits) => {
        const situation = situationOf({ strategy });
        situation.zoo.id = digits + situation.zoo.id.slice(4);
        return /the (\w+) look/.exec(putUpSign.decide(situation).reason)[1];
      });
    expect(likesOf(PERSONALITIES.showman)).toEqual(["palace", "fairground", "palace", "fairground"]);
    expect(likesOf(PERSONALITIES.breeder)).toEqual(["cottage", "woodland", "cottage", "woodland"]);
  });

  it.each(Object.keys(THEMES))("gives a new %s zoo a few cheap touches, and no more", (theme) => {
    const { plot, coins } = settle(botWith(400, 1, theme));
    expect(plot.decorations).toHaveLength(8);
    expect(coins).toBeGreaterThanOrEqual(400 - 8 * 12);
  });

  it("buys nothing while it is short of coins", () => {
    const situation = botWith(260, 5);
    expect([decide(decorate, situation), decide(restyle, situation)]).toEqual([undefined, undefined]);
  });

  it("keeps enough for every upgrade that its next rank opens", () => {
    const [plain, decorated] = [botWith(1300, 1), botWith(1300, 1)];
    expect(settle(decorated).coins).toBeLessThan(1000);
    for (const { zoo } of [plain, decorated]) zoo.renown = renownFor(2);
    expect(settle(decorated, [upgrade]).levels).toEqual(settle(plain, [upgrade]).levels);
  });

  it.each(Object.keys(THEMES))("trades a rich %s zoo up to the finest of its theme, and then stops", (theme) => {
    const situation = botWith(200_000, 3, theme);
    settle(situation);
    situation.zoo.renown = renownFor(10);
    const { plot } = settle(situation);

    const finest = Object.values(THEMES[theme].pieces).map((kinds) => kinds.at(-1));
    expect(new Set(plot.decorations.map(({ kind }) => kind))).toEqual(new Set(finest));
    const seats = plot.decorations.filter(({ kind }) => DECORATIONS[kind].group === "seats");
    expect(seats.filter(({ x, y }) => coverAt(plot, x, y) === Cover.path).length).toBeGreaterThan(10);
    const styled = (cover) => plot.covers.every((each, index) => each !== cover || plot.styles[index] > 0);
    expect([styled(Cover.path), styled(Cover.fence)]).toEqual([true, true]);
  });

  it("moves its garden out of a pen that was built over it, and buys nothing for that", () => {
    const situation = botWith(50_000, 4);
    const zoo = settle(situation);
    const site = freePenSites(zoo.plot).at(-1);
    const inSite = () => zoo.plot.decorations.filter((placed) => contains(site, placed));
    const [before, owned] = [inSite().length, zoo.plot.decorations.length];
    layOutPen(zoo, site, penDesignFor({ type: "zebra", colorId: SPECIES.zebra.nativeBiome }));
    const { coins } = zoo;

    settle(situation, [decorate]);

    expect(before).toBeGreaterThan(10);
    expect([inSite(), zoo.plot.decorations.length, zoo.coins]).toEqual([[], owned, coins]);
  });
});
