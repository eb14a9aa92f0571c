import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { freePort } from "../../../tools/staging/processes.ts";
import { runCommand, startServer } from "../support/server.ts";
import { hasPostgres, migratedEmbedded, migratedPostgres } from "../support/storage.ts";

describe.for([
  ["the embedded database", migratedEmbedded],
  ["real Postgres", migratedPostgres],
])("on %s", ([, newDatabase]) => {
  const isSkipped = newDatabase === migratedPostgres && !hasPostgres;

  it.skipIf(isSkipped)("an answered purchase survives kill -9, and its retry is not charged", async () => {
    const location = await newDatabase();
    // So slow that no visitor pays and no truck arrives, which keeps every figure exact.
    const server = await startServer({ ...location, PORT: String(await freePort()), TIME_SCALE: "0.01" });
    const [seller, buyer] = [await server.signUp(), await server.signUp()];
    const { offer_id, animal_id, price } = await seller.sell(30);
    const purchase = { id: randomUUID(), type: "buy_offer", offer_id, price };

    const answer = await buyer.send(purchase);
    await server.kill();
    const restarted = await server.startAgain();

    const [bought, sold] = await Promise.all([buyer.zoo(), seller.zoo()]);
    expect([bought.coins, sold.coins]).toEqual([120, 178]);
    expect(bought.animals).toContainEqual(expect.objectContaining({ id: animal_id, whereabouts: "truck" }));
    expect(sold.animals.map(({ id }) => id)).not.toContain(animal_id);
    expect(await buyer.send(purchase)).toMatchObject({ status: 200, body: answer.body });
    expect((await buyer.zoo()).coins).toBe(120);
    expect(await runCommand(["audit"], location)).toMatchObject({ exitCode: 0, stderr: "" });

    expect(await restarted.stop()).toMatchObject({ exitCode: 0, stderr: "" });
    await startServer({ ...location, PORT: new URL(server.url).port, TIME_SCALE: "100" });
    await expect
      .poll(async () => (await buyer.zoo()).animals.find(({ id }) => id === animal_id).whereabouts)
      .toBe("zoo");
  });
});
