import { randomUUID } from "node:crypto";
import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase, hasPostgres, queryPostgres } from "../support/storage.ts";

const ADMIN_TOKEN = "the-hosts-own-token";

let [location, server] = [];

beforeAll(async () => {
  location = await anyDatabase();
  server = await startServer({ ...location, BOTS: "1", TIME_SCALE: "0.01", ADMIN_TOKEN });
});

const admin = (path, body, method) => server.call(`/api/admin${path}`, { token: ADMIN_TOKEN, body, method });
const act = ({ zooId }, action, body = {}) => admin(`/zoos/${zooId}/${action}`, body);
const rowsOf = async (sql) => (await admin("/query", { sql })).body.rows;
const expectCleanBooks = async () => expect(await rowsOf("table violations")).toEqual([]);

async function logOf({ zooId }) {
  const whose = zooId ? `= '${zooId}'` : "is null";
  const rows = await rowsOf(`select action, detail from admin_actions where zoo_id ${whose} order by action_id`);
  return rows.map(([action, detail]) => [action, JSON.parse(detail)]);
}

describe("a grant", () => {
  it("is minted once for its id, keeps the books whole while unread, and reaches the player", async () => {
    const player = await server.signUp();
    const { coins } = await player.zoo();
    const grant = { id: randomUUID(), coins: 500, reason: "Lost to a bug" };
    const answers = await Promise.all(Array.from({ length: 6 }, () => act(player, "grant", grant)));
    expect(answers.map(({ body }) => body.coins)).toEqual(Array(6).fill(coins + 500));
    await expectCleanBooks();

    expect((await player.zoo()).coins).toBe(coins + 500);
    await expectCleanBooks();
    expect(await logOf(player)).toEqual([["grant", grant]]);
    expect(await rowsOf("select account, amount, reason from ledger where abs(amount) = 500 order by 2")).toEqual([
      ["mint", "-500", "grant"],
      ["purse", "500", "grant"],
    ]);
    expect((await act(player, "grant", { ...grant, coins: 501 })).body.code).toBe("id_reused");
    expect((await act(await server.signUp(), "grant", grant)).body.code).toBe("id_reused");

    const room = await player.join();
    await act(player, "grant", { id: randomUUID(), coins: 7 });
    await expect.poll(room.events).toContainEqual({ type: "coins_granted", coins: 7 });
    await room.leave();
  });
});

describe("a ban", () => {
  it("takes a zoo out of the game, and an unban gives it back whole", async () => {
    const [cheat, other] = [await server.signUp("Équipe triche"), await server.signUp()];
    const before = await cheat.zoo();
    const offer = await cheat.sell();
    await cheat.send({ type: "post_wanted", species: "lion", price: 12 });
    await other.send({ type: "hold_offer", offer_id: offer.offer_id });
    const room = await cheat.join({ room: "world" });
    const isRanked = async () => JSON.stringify((await other.ask("/api/leaderboards")).body).includes(cheat.zooId);
    expect(await isRanked()).toBe(true);

    for (const _twice of [1, 2]) expect((await act(cheat, "ban", { reason: "Spam" })).body.standing).toBe("banned");
    await room.closed;
    expect((await cheat.ask("/api/zoo")).body.code).toBe("banned");
    expect(await isRanked()).toBe(false);
    expect((await other.ask(`/api/zoos/${cheat.zooId}`)).status).toBe(404);
    expect((await other.send({ type: "buy_offer", offer_id: offer.offer_id, price: 20 })).body.code).toBe("offer_gone");
    expect(await rowsOf(`select status from wanted where buyer_zoo_id = '${cheat.zooId}'`)).toEqual([["expired"]]);
    expect((await admin("/zoos?name=éQUIPE")).body.zoos).toMatchObject([{ zoo_id: cheat.zooId, standing: "banned" }]);
    await expectCleanBooks();

    expect((await act(cheat, "unban")).body.standing).toBe("guest");
    const after = await cheat.zoo();
    expect([after.coins, after.offers, after.wanted]).toEqual([before.coins, [], []]);
    expect(after.animals.map(({ whereabouts }) => whereabouts)).toEqual(before.animals.map(() => "zoo"));
    expect(await isRanked()).toBe(true);
    expect(await logOf(cheat)).toEqual([
      ["ban", { reason: "Spam" }],
      ["unban", {}],
    ]);
    await expectCleanBooks();
  });

  it.runIf(hasPostgres)("stops a zoo's wakings, and an unban books them again", async () => {
    const player = await server.signUp();
    const orders = { ...EMPTY_DESK.standing_orders, list_surplus: true };
    expect((await player.send({ type: "set_standing_orders", ...orders })).body).toEqual({ ok: true });
    const isBooked = async () => {
      const closed = `select wake_tick from zoos where id = '${player.zooId}' and lease_holder is null`;
      return (await queryPostgres(location.DATABASE_URL, closed)).map(({ wake_tick }) => wake_tick !== null);
    };
    await act(player, "ban");
    await player.ask("/api/account/export");
    await expect.poll(isBooked).toEqual([false]);
    await act(player, "unban");
    await expect.poll(isBooked).toEqual([true]);
  });
});

it("renames a zoo that is open, for its owner, who stays connected, and for everyone", async () => {
  const player = await server.signUp("Rude name");
  const room = await player.join();
  await act(player, "rename", { name: "Zoo'); [.*" });
  await expect.poll(() => room.state.name).toBe("Zoo'); [.*");
  expect(await room.request("touch")).toEqual({ ok: true });
  expect((await player.zoo()).name).toBe("Zoo'); [.*");
  expect((await server.call(`/api/zoos/${player.zooId}`)).body.name).toBe("Zoo'); [.*");
  expect((await admin(`/zoos?name=${encodeURIComponent("[.*")}`)).body.zoos).toHaveLength(1);
  expect(await logOf(player)).toEqual([["rename", { from: "Rude name", to: "Zoo'); [.*" }]]);
});

it("resets a login, signs the player out, and keeps the code out of both logs", async () => {
  const player = await server.signUp();
  const room = await player.join();
  const { login, recovery_code } = (await act(player, "reset-login")).body;
  await room.closed;
  expect((await player.ask("/api/zoo")).status).toBe(401);
  const recovered = await server.call("/api/recoveries", {
    body: { login, recovery_code, new_password: "a long password" },
  });
  expect(recovered.body.zoo_id).toBe(player.zooId);
  expect(await logOf(player)).toEqual([["reset_login", {}]]);
  expect(server.printed.stderr).not.toContain(recovery_code);
});

it("logs a change to the bots' tuning, and not one that is refused", async () => {
  await admin("/bots/tuning", { reserve: 7 }, "PATCH");
  await admin("/bots/tuning", { reserve: -1 }, "PATCH");
  expect(await logOf({})).toEqual([["tune_bots", { reserve: 7 }]]);
});

it("refuses an action that makes no sense, and logs nothing of it", async () => {
  const [player, deleted] = [await server.signUp(), await server.signUp()];
  await server.call("/api/account", { token: deleted.token, method: "DELETE" });
  const [[botId]] = await rowsOf("select zoo_id from zoos where is_bot");
  const grant = (coins) => ({ id: randomUUID(), coins });
  for (const [zoo, action, body, code] of [
    ...[0, -1, 1.5, 1_000_001, "5"].map((coins) => [player, "grant", grant(coins), "invalid_request"]),
    [player, "rename", { name: " " }, "invalid_request"],
    [player, "ban", { reason: "\0" }, "invalid_request"],
    [{ zooId: botId }, "ban", {}, "invalid_request"],
    [{ zooId: botId }, "reset-login", {}, "unknown_zoo"],
    [{ zooId: randomUUID() }, "ban", {}, "unknown_zoo"],
    [deleted, "grant", grant(5), "unknown_zoo"],
    [deleted, "rename", { name: "Back" }, "unknown_zoo"],
    [deleted, "unban", {}, "unknown_zoo"],
  ]) {
    expect((await act(zoo, action, body)).body.code, `${action} ${JSON.stringify(body)}`).toBe(code);
    expect(await logOf(zoo)).toEqual([]);
  }
});
