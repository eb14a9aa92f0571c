import { beforeAll, describe, expect, it } from "vitest";
import { runCommand, startServer } from "../support/server.ts";
import { anyDatabase, hasPostgres, queryPostgres } from "../support/storage.ts";

let location;
let server;

beforeAll(async () => {
  location = await anyDatabase();
  server = await startServer({ ...location, BOTS: "12", TIME_SCALE: "0.01" });
});

describe("the leaderboards", () => {
  it("show the ten best zoos, ties sharing a rank, and where the caller stands", async () => {
    const player = await server.signUp("Newcomer");
    const { attractiveness, variants, births } = (await player.ask("/api/leaderboards")).body;

    for (const { top, own } of [attractiveness, variants]) {
      const scores = top.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(top.map(({ rank }) => rank)).toEqual(scores.map((score) => scores.indexOf(score) + 1));
      expect(top.map(({ is_bot }) => is_bot)).toEqual(Array(10).fill(true));
      expect(own).toEqual({ rank: 13, zoo_id: player.zooId, name: "Newcomer", is_bot: false, score: 0 });
    }
    const [best] = attractiveness.top;
    expect((await server.call(`/api/zoos/${best.zoo_id}`)).body.scores.attractiveness).toBe(best.score);
    expect(births.own).toMatchObject({ rank: 1, score: 0 });
    expect((await server.call("/api/leaderboards")).status).toBe(401);
  });
});

describe.skipIf(!hasPostgres)("the ledger", () => {
  it("has a reward come from the mint, and a refund from the suppliers who were paid", async () => {
    const player = await server.signUp();
    await player.send({ type: "build_path", x: 2, y: 2, width: 6 });
    expect(await player.zoo()).toMatchObject({ undo_refund: 3, tally: { works: 1 }, claimed_goals: [] });
    await player.send({ type: "claim_goal", goal: "first_works" });
    await player.send({ type: "undo_works" });
    expect(await player.zoo()).toMatchObject({ coins: 155, undo_refund: null, claimed_goals: ["first_works"] });

    const income = `select from_account, reason, amount::int from transfers where to_zoo_id = '${player.zooId}' order by id`;
    expect(await queryPostgres(location.DATABASE_URL, income)).toEqual([
      { from_account: "mint", reason: "grant", amount: 150 },
      { from_account: "mint", reason: "rewards", amount: 5 },
      { from_account: "suppliers", reason: "building", amount: 3 },
    ]);
    expect(await runCommand(["audit"], location)).toMatchObject({ exitCode: 0 });
  });
});
