import { randomUUID } from "node:crypto";
import { EGG_COSTS, STARTING_PURSE } from "@builazoo/shared/economy";
import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { hasPostgres, migratedPostgres, queryPostgres } from "../support/storage.ts";
import { layWire } from "../support/wire.ts";
import { openTestWorld } from "../support/world.ts";

describe.skipIf(!hasPostgres)("when the way to Postgres fails", () => {
  let DATABASE_URL;
  let wire;

  beforeAll(async () => {
    ({ DATABASE_URL } = await migratedPostgres());
    wire = await layWire(DATABASE_URL);
  });

  it("just after its commit, a purchase is made once", async () => {
    const world = await openTestWorld({ DATABASE_URL: wire.url });
    const [seller, buyer] = [await world.newPlayer(), await world.newPlayer()];
    const offer = await seller.sell();

    const lost = wire.loseAnswerTo((chunk) => chunk.includes("store_zoo"));
    expect(await buyer.buy(offer)).toMatchObject({ ok: true, animal_id: offer.animal_id });

    await lost;
    expect(await buyer.look()).toMatchObject({ coins: 130, trips: [{ offerId: offer.offer_id }] });
    await world.expectCleanBooks();
  });

  it.each([
    ["just after the commit", "commit"],
    ["in the middle of the transaction", "store_zoo"],
  ])("%s, an animal is listed once", async (_when, statement) => {
    const world = await openTestWorld({ DATABASE_URL: wire.url });
    const seller = await world.newPlayer();

    const lost = wire.loseAnswerTo((chunk) => chunk.includes(statement));
    const { offer_id } = await seller.sell();

    await lost;
    expect(await seller.look()).toMatchObject({ offers: [{ id: offer_id }] });
    await world.expectCleanBooks();
  });

  it("just after a commit of one statement, the command is carried out once", async () => {
    const world = await openTestWorld({ DATABASE_URL: wire.url });
    const player = await world.newPlayer();

    const lost = wire.loseAnswerTo((chunk) => chunk.includes("store_zoo"));
    expect(await player.send({ type: "hire_keeper" })).toEqual({ ok: true });

    await lost;
    expect(await player.look()).toMatchObject({ coins: 130, keepers: [{}] });
    await world.expectCleanBooks();
  });

  it("for a while, commands get a plain 503, and work under the same id once it is back", async () => {
    const server = await startServer({ DATABASE_URL: wire.url, TIME_SCALE: "0.01" });
    const player = await server.signUp();
    const room = await player.join();
    const command = { id: randomUUID(), type: "buy_egg" };
    const refusal = { ok: false, code: "database_unavailable", message: expect.stringContaining("same id") };

    wire.cut();
    expect(await room.request("command", command)).toEqual(refusal);
    expect(await player.send(command)).toMatchObject({ status: 503, body: refusal });
    expect(await server.call("/healthz")).toMatchObject({ status: 503, body: refusal });

    wire.mend();
    expect(await player.send(command)).toMatchObject({ status: 200 });
    expect((await player.zoo()).coins).toBe(STARTING_PURSE - EGG_COSTS.local.price);
    expect(await queryPostgres(DATABASE_URL, "table dashboard.violations")).toEqual([]);
  });

  it("with a fault in a query, the client is told nothing of SQL", async () => {
    const location = await migratedPostgres();
    const player = await (await startServer(location)).signUp();
    const room = await player.join();
    await queryPostgres(location.DATABASE_URL, "alter table command_outcomes rename to gone");
    const refusal = { ok: false, code: "internal_error", message: "The server failed. Retry under the same id." };

    expect(await room.request("command", { id: randomUUID(), type: "buy_egg" })).toEqual(refusal);
    expect(await player.send({ type: "buy_egg" })).toMatchObject({ status: 500, body: refusal });
    expect((await player.zoo()).coins).toBe(150);
  });
});
