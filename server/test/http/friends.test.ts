import { beforeAll, describe, expect, it } from "vitest";
import { PANELS } from "../../src/admin/panels/panels.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

const ADMIN_TOKEN = "a-long-enough-token-for-the-tests";

let server;

beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01", ADMIN_TOKEN });
});

const pair = () => Promise.all([server.signUp("Mine"), server.signUp("Theirs")]);
const change = async (method, { token }, { zooId }, what) =>
  (await server.call(`/api/zoos/${zooId}/${what}`, { method, token })).body;
const sign = async (guest, { zooId }, phrase) => (await guest.ask(`/api/zoos/${zooId}/guest-book`, { phrase })).body;
const get = async (player, path) => (await player.ask(`/api/${path}`)).body;

describe("a zoo", () => {
  it("follows another, and sees its offers until it stops", async () => {
    const [mine, theirs] = await pair();
    const { offer_id } = await theirs.sell();
    await change("PUT", mine, theirs, "follow");
    expect((await change("PUT", mine, theirs, "follow")).followed).toMatchObject([
      { zoo: { name: "Theirs" }, offers: [{ id: offer_id }], births: [] },
    ]);
    expect([
      (await get(theirs, "friends")).followed,
      (await change("DELETE", mine, theirs, "follow")).followed,
    ]).toEqual([[], []]);
  });

  it("signs a guest book once a day, with a set phrase and never its own words", async () => {
    const [mine, theirs] = await pair();
    expect((await sign(mine, theirs, "Buy coins at example.com")).code).toBe("invalid_request");
    const replies = await Promise.all([sign(mine, theirs, "heart"), sign(mine, theirs, "heart")]);
    expect(replies.map(({ code }) => code ?? "ok").sort()).toEqual(["already_signed", "ok"]);
    expect((await get(theirs, `zoos/${theirs.zooId}/guest-book`)).entries).toMatchObject([
      { zoo: { name: "Mine" }, phrase: "heart" },
    ]);
    await theirs.zoo();
    expect((await get(theirs, "notices")).notices).toContainEqual(
      expect.objectContaining({ type: "guest_book_signed" }),
    );
  });

  it("hears no more from one that it blocks", async () => {
    const [mine, theirs] = await pair();
    const propose = async () => (await theirs.send({ type: "send_proposal", zoo_id: mine.zooId, give_coins: 1 })).body;
    await propose();
    await sign(theirs, mine, "hello");
    await change("PUT", mine, theirs, "block");
    expect([
      (await get(mine, "proposals")).proposals,
      (await get(mine, `zoos/${mine.zooId}/guest-book`)).entries,
    ]).toEqual([[], []]);
    expect([(await propose()).code, (await sign(theirs, mine, "hello")).code]).toEqual(["not_welcome", "not_welcome"]);

    await change("DELETE", mine, theirs, "block");
    expect(await propose()).toMatchObject({ ok: true });
  });

  it("keeps its proposals from any third zoo", async () => {
    const [[mine, theirs], third] = [await pair(), await server.signUp()];
    const { proposal_id } = (
      await mine.send({ type: "send_proposal", zoo_id: theirs.zooId, give_coins: 1, phrase: "a_gift" })
    ).body;
    expect(await get(theirs, `proposals/${proposal_id}`)).toMatchObject({
      give_coins: 1,
      phrase: "a_gift",
      status: "open",
    });
    expect((await get(third, `proposals/${proposal_id}`)).code).toBe("not_found");
  });

  it("reports a name once, which waits for an admin to rename the zoo or dismiss it", async () => {
    const [mine, theirs] = await pair();
    const admin = async (path, body) => (await server.call(`/api/admin/${path}`, { token: ADMIN_TOKEN, body })).body;
    const queue = async () =>
      JSON.stringify(await admin("query", { sql: PANELS.find(({ id }) => id === "name_reports").sql }));
    for (const [action, body] of [
      ["dismiss-reports", {}],
      ["rename", { name: "Renamed" }],
    ]) {
      await change("PUT", mine, theirs, "report");
      await change("PUT", mine, theirs, "report");
      expect(await queue()).toContain(`"${theirs.zooId}","Theirs",null,"1",`);
      await admin(`zoos/${theirs.zooId}/${action}`, body);
      expect(await queue()).not.toContain(theirs.zooId);
    }
  });
});
