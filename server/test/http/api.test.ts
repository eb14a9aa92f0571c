import { createHash } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase, hasPostgres, queryPostgres } from "../support/storage.ts";

let location;
let server;

beforeAll(async () => {
  location = await anyDatabase();
  server = await startServer({ ...location, BOTS: "5", TIME_SCALE: "0.01" });
});

describe("a script", () => {
  it("finds every bot's stall up once the server is healthy, a page at a time", async () => {
    expect(await server.call("/healthz")).toMatchObject({ status: 200 });
    const player = await server.signUp();
    const { offers } = (await player.ask("/api/offers?limit=100")).body;
    const first = (await player.ask(`/api/offers?limit=${offers.length - 2}`)).body;
    const second = (await player.ask(`/api/offers?limit=3&cursor=${first.next}`)).body;

    expect([second.offers.length, second.next]).toEqual([2, null]);
    expect([...first.offers, ...second.offers].map(({ id }) => id)).toEqual(offers.map(({ id }) => id));
    expect(new Set(offers.map(({ zoo_id }) => zoo_id)).size).toBe(5);
  });

  it("opens a zoo with 150 coins and two eggs", async () => {
    const { status, body } = await server.call("/api/guests", { body: { name: "  Zoé's <b>zoo</b> 🦒 " } });
    expect(status).toBe(201);

    const zoo = (await server.call("/api/zoo", { token: body.token })).body;
    expect(zoo).toMatchObject({
      id: body.zoo_id,
      type: "zoo",
      name: "Zoé's <b>zoo</b> 🦒",
      coins: 150,
      scores: { attractiveness: 0, reproduction: 0 },
      current_offer: null,
    });
    expect(zoo.animals).toMatchObject(
      Array(2).fill({
        rarity: 1,
        birth_date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
        state: { health: 100, hunger: 0, temperature_comfort: 0, stress: 0 },
        genetics: { parent_a_id: null, parent_b_id: null },
        stage: "egg",
        value: 10,
        whereabouts: "zoo",
      }),
    );
  });

  it("lists an animal, which others see and it does not, and withdraws it", async () => {
    const [seller, other] = [await server.signUp(), await server.signUp()];
    const { offer_id, animal_id } = await seller.sell(25);
    const seenBy = async (player) => (await player.ask("/api/offers")).body.offers.find(({ id }) => id === offer_id);

    expect(await seenBy(other)).toMatchObject({ zoo_id: seller.zooId, price: 25, animal: { id: animal_id } });
    expect(await seenBy(seller)).toBeUndefined();
    const face = (await server.call(`/api/zoos/${seller.zooId}`)).body;
    expect(face.current_offer).toMatchObject({ animal_id, price: 25 });
    expect(Object.keys(face).filter((key) => ["coins", "animals", "offers"].includes(key))).toEqual([]);

    expect(await seller.send({ type: "cancel_offer", offer_id })).toMatchObject({ status: 200, body: { ok: true } });
    expect(await seenBy(other)).toBeUndefined();
  });

  it("buys a bot's offer, and finds the animal on its truck", async () => {
    const player = await server.signUp();
    const [offer] = (await player.ask("/api/offers")).body.offers.sort((a, b) => a.price - b.price);
    expect((await server.call(`/api/zoos/${offer.zoo_id}`)).body).toMatchObject({ is_bot: true, plot_level: 1 });

    await player.send({ type: "buy_offer", offer_id: offer.id, price: offer.price });

    const { coins, animals } = await player.zoo();
    expect(coins).toBe(150 - offer.price);
    expect(animals.at(-1)).toMatchObject({ id: offer.animal.id, whereabouts: "truck" });
  });

  it("cannot act on another zoo's animal", async () => {
    const [owner, stranger] = [await server.signUp(), await server.signUp()];
    const before = await owner.zoo();
    const answer = await stranger.send({ type: "release_animal", animal_id: before.animals[0].id });
    expect(answer).toMatchObject({ status: 404, body: { ok: false, code: "unknown_animal" } });
    expect((await owner.zoo()).animals).toEqual(before.animals);
  });
});

it.skipIf(!hasPostgres)("stores a token's hash, and never the token", async () => {
  const { token } = await server.signUp();
  const stored = JSON.stringify(await queryPostgres(location.DATABASE_URL, "table tokens"));
  expect(stored).toContain(createHash("sha256").update(token).digest("hex"));
  expect(stored).not.toContain(token);
});

it("serves the client under a policy that allows only its own scripts", async () => {
  const page = await fetch(server.url);
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect(await page.text()).toContain("<title>Builazoo</title>");
});
