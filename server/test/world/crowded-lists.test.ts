import { BOARDS } from "@builazoo/shared/protocol/leaderboards";
import { zooCode } from "@builazoo/shared/rules/search";
import { and, eq } from "drizzle-orm";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { zoos } from "../../src/db/schema.ts";
import { readLeaderboards, readStandings } from "../../src/world/leaderboards.ts";
import { MOST_FOUND, ZooDirectory } from "../../src/world/zoo-directory.ts";
import { zooSearchFor } from "../../src/world/zoo-search.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

// More zoos than a search gives, or than the leaderboards keep in the running.

const TEXT = fc.string({ unit: fc.constantFrom("a", "É", "b", "-", "🦁"), minLength: 1, maxLength: 4 });

let world;
const players = [];

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
  for (const [place, name] of fc.sample(TEXT, { seed: 5, numRuns: 32 }).entries())
    players.push(await world.newPlayer({ name: place < 24 ? `${name}a` : name, renown: place >> 1 }));
});

it("ranks a zoo among all, by its own score of the moment, and fills the place of a leader who falls", async () => {
  const standings = await readStandings(world.db.sql, world.now());
  const boardsOf = ({ zooId }) => readLeaderboards(world.db.sql, zooId, world.now(), standings);
  const setRenown = ({ zooId }, renown) => world.rows(`update zoos set renown = ${renown} where id = '${zooId}'`);
  for (const [place, player] of players.entries()) {
    const boards = await boardsOf(player);
    expect(boards.renown.own).toMatchObject({ zoo_id: player.zooId, rank: 31 - 2 * (place >> 1) });
    expect(BOARDS.map((board) => boards[board].top.length)).toEqual([0, 10, 10, 10, 10]);
  }

  await setRenown(players[11], 99);
  await setRenown(players[31], 0);
  await setRenown(players[30], 0);
  const { top, own } = (await boardsOf(players[11])).renown;
  expect([own.rank, top.map(({ score }) => score)]).toEqual([1, [99, 14, 14, 13, 13, 12, 12, 11, 11, 10]]);
});

it("finds by name what the admins' search does, in its order, as zoos come, go and change their names", async () => {
  const directory = new ZooDirectory(world.db.sql);
  expect(await directory.find("a")).toHaveLength(MOST_FOUND);
  expect(await players[0].send({ type: "rename_zoo", name: "b" })).toMatchObject({ ok: true });
  await players[1].erase();
  await world.newPlayer({ name: "a" });

  const code = fc.constantFrom(...players.map(({ zooId }) => zooCode(zooId)));
  const search = fc.oneof(
    TEXT,
    code,
    fc.tuple(TEXT, code).map((parts) => parts.join(" ")),
  );
  const property = fc.asyncProperty(search, async (text) => {
    const { matches, order } = zooSearchFor(text);
    const stored = world.db.sql
      .select({ id: zoos.id, name: zoos.name })
      .from(zoos)
      .where(and(eq(zoos.status, "open"), matches));
    expect(await directory.find(text)).toMatchObject(await stored.orderBy(...order).limit(MOST_FOUND));
  });
  await fc.assert(property, { seed: 5, examples: [["a"], ["b"], ["-"]] });
});
