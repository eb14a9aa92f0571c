import { execFile } from "node:child_process";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { beforeAll, describe, expect, it } from "vitest";
import { LONGEST_LIFE_MS } from "../../../tools/staging/processes.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { serveScene } from "../support/served-world.ts";
import { layWire } from "../support/wire.ts";
import { ESTABLISHED } from "../support/world.ts";

let scene;

/** Lions, which are worth 12, have been fetching 18. Two are on offer for less, one for more, and one is wanted. */
async function stockMarket(world) {
  const zooOf = (count) => world.newPlayer({ ...ESTABLISHED, lions: Array(count).fill({}) });
  const [trader, seller, buyer] = [await zooOf(4), await zooOf(5), await zooOf(1)];
  // A trader keeps its first two animals, and the eggs come last.
  for (const { id } of (await trader.look()).animals.slice(4))
    await trader.send({ type: "release_animal", animal_id: id });
  for (let sale = 0; sale < 3; sale++) await buyer.buy(await seller.sell(18));
  const bargains = [await seller.sell(8), await seller.sell(9)];
  await buyer.sell(12);
  await buyer.want({ price: 20 });
  await buyer.want({ price: 30, least_rarity: 2 });
  return { trader, bargains };
}

beforeAll(async () => {
  scene = await serveScene(stockMarket);
});

function runTrader(...args) {
  const options = { env: { ROUNDS: "1" }, timeout: LONGEST_LIFE_MS };
  return new Promise((resolve) => {
    execFile(process.execPath, [packageFile("examples/trader.js"), ...args], options, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, lines: stdout.trim().split("\n"), stderr }),
    );
  });
}

describe("the example trader", () => {
  it("fills an order, lists at the going price and buys a bargain, once, though an answer is lost", async () => {
    const wire = await layWire(scene.server.url);
    const { variants } = (await scene.server.as(scene.trader).ask("/api/prices/lion")).body;
    const [going] = variants[SPECIES.lion.nativeBiome].going_prices;
    expect(going).toBeGreaterThan(12);
    const lost = wire.loseAnswerTo((chunk) => chunk.includes("buy_offer"));

    expect(await runTrader(wire.url, scene.trader.token)).toEqual({
      exitCode: 0,
      lines: ["Fill an order for lion at 20: done", `List lion at ${going}: done`, "Buy lion at 8: done"],
      stderr: "",
    });

    await lost;
    const { coins, offers, animals } = await scene.server.as(scene.trader).zoo();
    expect([coins, offers[0].price]).toEqual([150 + 19 - 8, going]);
    expect(animals.map(({ whereabouts }) => whereabouts)).toEqual(["zoo", "zoo", "listed", "truck"]);
  });

  it("opens a zoo when it has no token, and prints the token", async () => {
    const { lines } = await runTrader(scene.server.url);
    const zoo = await scene.server.as({ token: lines[0].split(" ").at(-1) }).zoo();

    expect(zoo).toMatchObject({ name: "Example trader", coins: 141 });
    expect(zoo.animals.at(-1)).toMatchObject({ id: scene.bargains[1].animal_id, whereabouts: "truck" });
  });

  it("says what is wrong without an address, or with a bad token", async () => {
    expect(await runTrader()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Usage") });
    expect(await runTrader(scene.server.url, "wrong")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("valid token"),
    });
  });
});
