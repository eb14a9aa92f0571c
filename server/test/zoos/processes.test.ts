import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { runCommand } from "../support/server.ts";
import { atTheEnd } from "../support/storage.ts";
import { canRunTwins, startTwins, through } from "../support/twins.ts";

const rename = (zoo, name) => ({ id: randomUUID(), type: "rename_animal", animal_id: zoo.animals[0].id, name });
const hostOf = (server) => new URL(server.url).host;

/** A player of process A, whose zoo is kept open there by a socket. */
async function seatedAt(server) {
  const player = await server.signUp();
  return { player, room: await player.join() };
}

describe.skipIf(!canRunTwins)("two processes", () => {
  let twins;
  beforeAll(async () => {
    twins = await startTwins({ BOTS: "4", ADMIN_TOKEN: "the-hosts-own-token" });
  });
  const epochOf = async ({ zooId }) => (await twins.rows("select epoch from zoos where id = $1", zooId))[0].epoch;

  it("found each bot once", async () => {
    expect(await twins.rows("select from zoos where is_bot")).toHaveLength(4);
  });

  it("take a command, a read and a seat to the one that has the zoo open", async () => {
    const { player, room } = await seatedAt(twins.a);
    const afar = through(twins.b, player);
    const command = { id: randomUUID(), type: "buy_egg" };
    const replies = await Promise.all([afar.send(command), player.send(command)]);
    expect(replies[0].body).toEqual({ ...replies[1].body, ok: true });
    expect((await afar.zoo()).animals).toHaveLength(3);
    expect((await afar.send({ type: "dismiss_keeper" })).body.code).toBe("no_keeper");
    await expect.poll(() => room.state.animals.size).toBe(3);

    expect((await afar.ask("/api/seats", { room: "zoo" })).body.publicAddress).toBe(hostOf(twins.a));
    expect((await afar.ask("/api/seats", { room: "world" })).body.publicAddress).toBe(hostOf(twins.b));
    expect((await afar.join()).roomId).toBe(room.roomId);
    expect(await epochOf(player)).toBe("1");
  });

  it("settle a trade between zoos that each has open, and tell the seller", async () => {
    const [seller, buyer] = [await seatedAt(twins.a), await seatedAt(twins.b)];
    const { offer_id, price } = await seller.player.sell(12);
    expect(await buyer.room.request("command", { id: randomUUID(), type: "buy_offer", offer_id, price })).toMatchObject(
      { ok: true },
    );
    await expect.poll(() => seller.room.events()).toContainEqual(expect.objectContaining({ type: "offer_sold" }));
  });

  it("give a bot its turn where a visitor keeps its zoo open", async () => {
    const [bot] = await twins.rows("select zoo_id from bots where number = 0");
    const room = await (await twins.b.signUp()).join({ room: "zoo", zoo_id: bot.zoo_id });
    const epoch = await epochOf({ zooId: bot.zoo_id });
    await twins.rows("delete from bot_decisions");
    await twins.rows("update bots set wake_tick = 0 where number = 0");
    await expect.poll(() => twins.rows("select from bot_decisions where zoo_id = $1", bot.zoo_id)).not.toEqual([]);
    expect([await epochOf({ zooId: bot.zoo_id }), room.connection.isOpen]).toEqual([epoch, true]);
  });

  it("close a banned player's sockets in both, and a seat that was only reserved", async () => {
    const { player, room } = await seatedAt(twins.a);
    const map = await player.join({ room: "world" });
    const reserved = (await player.ask("/api/seats", { room: "world" })).body;
    const ban = await twins.b.call(`/api/admin/zoos/${player.zooId}/ban`, {
      token: "the-hosts-own-token",
      body: { reason: "A test" },
    });
    expect(ban.status).toBe(200);
    await Promise.all([room.closed, map.closed]);
    await expect(player.sitDown(reserved)).rejects.toThrow();
  });

  it("delete a zoo that the other has open", async () => {
    const { player, room } = await seatedAt(twins.a);
    expect((await twins.b.call("/api/account", { token: player.token, method: "DELETE" })).status).toBe(200);
    await room.closed;
    expect(await twins.rows("select status from zoos where id = $1", player.zooId)).toEqual([{ status: "deleted" }]);
  });

  it("count the guesses at one password together", async () => {
    const guess = (server) =>
      server.call("/api/sessions", { body: { login: "somebody", password: "a wrong password" } });
    const answers = await Promise.all(Array.from({ length: 12 }, (_, count) => guess(count % 2 ? twins.a : twins.b)));
    expect(answers.filter(({ body }) => body.code === "too_many_attempts")).toHaveLength(2);
  });

  it("store every zoo and give up its lease at SIGTERM", async () => {
    const { player, room } = await seatedAt(twins.a);
    const firstTick = room.state.tick;
    await expect.poll(() => room.state.tick).toBeGreaterThan(firstTick);
    const { tick } = room.state;
    expect(await twins.a.stop()).toMatchObject({ exitCode: 0, stderr: "" });
    const [row] = await twins.rows("select lease_holder, snapshot from zoos where id = $1", player.zooId);
    expect([row.lease_holder, row.snapshot.worldTick >= tick]).toEqual([null, true]);
    expect((await runCommand(["audit"], twins.settings)).exitCode).toBe(0);
  });
});

// Each waits out a lease, so they wait together.
describe.skipIf(!canRunTwins).concurrent("of two processes", () => {
  it("when one is killed, its zoos reopen in the other with all that was acknowledged", async ({ expect }) => {
    const { a, b, rows } = await startTwins();
    const { player, room } = await seatedAt(a);
    const command = { id: randomUUID(), type: "buy_egg" };
    const reply = await room.request("command", command);
    await a.kill();

    const afar = through(b, player);
    // One request is enough: it waits for the lease, and gives up after 11 seconds and one more try.
    const again = await afar.join();
    expect(again.state.animals.has(reply.animal_id)).toBe(true);
    expect(await again.request("command", command)).toEqual(reply);
    expect([(await afar.zoo()).animals.length, await rows("select * from dashboard.violations")]).toEqual([3, []]);
  });

  it("when one is paused past its lease, it writes nothing of its own on waking", async ({ expect }) => {
    const { a, b, rows } = await startTwins();
    const { player, room } = await seatedAt(a);
    const zoo = await player.zoo();
    a.pause();
    room.send("command", rename(zoo, "Late"));
    const afar = through(b, player);
    const kept = await afar.join();
    await kept.request("command", { id: randomUUID(), type: "buy_egg" });
    const stored = () => rows("select epoch, lease_holder from zoos where id = $1", player.zooId);
    const before = await stored();

    a.resume();
    await room.closed;
    // The command that it had been sent goes to the new holder, on top of what has happened there.
    await expect.poll(async () => (await player.zoo()).animals[0].name).toBe("Late");
    expect((await player.zoo()).animals).toHaveLength(3);
    expect([await stored(), await rows("select * from dashboard.violations")]).toEqual([before, []]);
  });

  it("when Redis is lost, each goes on with its own zoos, and they find each other again", async ({ expect }) => {
    const { a, b, redis } = await startTwins();
    const { player, room } = await seatedAt(a);
    const zoo = await player.zoo();
    await redis.stop();

    expect(await room.request("command", rename(zoo, "Alone"))).toEqual({ ok: true });
    const [afar, command] = [through(b, player), rename(zoo, "Afar")];
    const [forwarded, seat] = await Promise.all([afar.send(command), afar.ask("/api/seats", { room: "world" })]);
    expect([forwarded.status, seat.status]).toEqual([503, 503]);

    atTheEnd((await redis.startAgain()).stop);
    await expect.poll(async () => (await afar.send(command)).status).toBe(200);
    expect((await afar.join()).state.animals.get(command.animal_id).name).toBe("Afar");
    expect(a.printed.stderr + b.printed.stderr).not.toContain(new URL(redis.url).password);
  });

  it("a zoo whose room emptied while Redis was lost gets a new one", async ({ expect }) => {
    const { a, redis } = await startTwins();
    const { player, room } = await seatedAt(a);
    await redis.stop();
    await room.leave();
    await expect.poll(() => a.printed.stderr).toContain("max retries");

    atTheEnd((await redis.startAgain()).stop);
    await expect.poll(async () => (await player.ask("/api/seats", { room: "zoo" })).status).toBe(200);
    expect((await player.join()).state.zoo_id).toBe(player.zooId);
  });
});
