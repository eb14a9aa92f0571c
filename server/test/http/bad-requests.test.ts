import { randomUUID } from "node:crypto";
import { Refusal } from "@builazoo/shared/protocol/refusals";
import fc from "fast-check";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

let server;
let player;
let before;

beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01" });
});

function expectRefusal({ status, body }, expectedStatus, code, explanation = "") {
  expect({ status, ...body }).toEqual({
    status: expectedStatus,
    ok: false,
    code,
    message: expect.stringContaining(explanation),
  });
}

describe("a bad request gets a typed refusal and changes nothing", () => {
  beforeEach(async () => {
    player = await server.signUp();
    before = await player.zoo();
  });
  afterEach(async () => {
    expect(await player.zoo()).toMatchObject({ coins: 150, animals: before.animals });
    expect(server.printed.stderr).toBe("");
  });

  it.each([
    ["/api/zoo", undefined],
    ["/api/offers", undefined],
    ["/api/commands", { id: randomUUID(), type: "buy_egg" }],
    ["/api/seats", { room: "world" }],
  ])("%s without a valid token", async (path, body) => {
    for (const token of [undefined, "wrong", player.zooId, `${player.token}x`, "' or 1=1 --"]) {
      expectRefusal(await server.call(path, { token, body }), 401, "unauthorized");
    }
  });

  it.each([
    ["no id", { id: undefined }, "id:"],
    ["an id that is no UUID", { id: "1" }, "id:"],
    ["an unknown type", { type: "constructor" }, "type:"],
    ["a negative price", { price: -20 }, "price:"],
    ["a fraction of a coin", { price: 20.5 }, "price:"],
    ["a price as text", { price: "20" }, "price:"],
    ["a price past any purse", { price: 2 ** 53 }, "price:"],
    ["a field too many", { zoo_id: randomUUID() }, "zoo_id"],
  ])("a command with %s", async (_what, fault, explanation) => {
    const command = { type: "list_animal", animal_id: before.animals[0].id, price: 20, ...fault };
    expectRefusal(await player.send(command), 400, "invalid_request", explanation);
  });

  it("a command of the market with a field that is missing, malformed or too many", async () => {
    const id = randomUUID();
    const faults = [
      [{ type: "list_animal", animal_id: id, price: 20, reserved_for: "a friend" }, "reserved_for:"],
      [{ type: "reprice_offer", offer_id: id }, "price:"],
      [{ type: "reprice_offer", offer_id: id, price: 0 }, "price:"],
      [{ type: "hold_offer", offer_id: null }, "offer_id:"],
      [{ type: "hold_offer", offer_id: id, seconds: 60 }, "seconds"],
      [{ type: "release_hold", offer_id: id }, "offer_id"],
      [{ type: "cancel_wanted", wanted_id: 1 }, "wanted_id:"],
      [{ type: "fill_wanted", wanted_id: id }, "animal_id:"],
      ...Object.entries({ species: "constructor", color_id: 15, least_rarity: 0, not_kin_to: [id], price: -1 }).map(
        ([field, value]) => [{ type: "post_wanted", species: "lion", price: 20, [field]: value }, `${field}:`],
      ),
    ];
    for (const [command, explanation] of faults) {
      expectRefusal(await player.send(command), 400, "invalid_request", explanation);
    }
  });

  it("a search or a look-up with a bad parameter", async () => {
    const faults = {
      "offers?":
        "species=dragon color_id=15 color_id= least_rarity=1.5 stage=dead max_price=0 max_distance=NaN mate_for=1 sort=rank",
      "offers?sort=nearest&": "cursor=-1 limit=1&limit=2",
      "wanted?": "species=%00 limit=0 cursor=9007199254740993",
      "zoos?": `name= name=%00 name=a&name=b name=${"x".repeat(101)}`,
      "notices?": "topic=gossip limit=0 cursor=first",
    };
    for (const [path, queries] of Object.entries(faults)) {
      for (const query of queries.split(" ")) {
        expectRefusal(await player.ask(`/api/${path}${query}`), 400, "invalid_request", `${query.split("=")[0]}:`);
      }
    }
    for (const path of ["zoos", "offers/1", "animals/%00", "prices/constructor"]) {
      expectRefusal(await player.ask(`/api/${path}`), 400, "invalid_request");
    }
    expectRefusal(await player.ask("/api/sessions"), 404, "not_found");
  });

  it.each([[""], ["   "], ["x".repeat(41)], ["a\u0000b"], ["two\nlines"], ["\u200b"], ["\ud800"], [42], [null]])(
    "a zoo named %j",
    async (name) => {
      expectRefusal(await server.call("/api/guests", { body: { name } }), 400, "invalid_request", "name:");
    },
  );

  it("a body that is broken, of another type or too long", async () => {
    const post = (body, headers) => server.call("/api/commands", { token: player.token, body, headers });
    expectRefusal(await post('{"id":'), 400, "invalid_request", "not valid JSON");
    expectRefusal(await post("{}", { "Content-Type": "text/plain" }), 400, "invalid_request", "Content-Type");
    expectRefusal(await post("{}", { "Content-Encoding": "gzip" }), 400, "invalid_request", "uncompressed");
    expectRefusal(await post({ padding: "x".repeat(100_000) }), 413, "too_large", "4096 bytes");
  });

  it("a body of another type where none is needed, which deletes nothing", async () => {
    const deletion = { method: "DELETE", token: player.token, body: "{}", headers: { "Content-Type": "text/plain" } };
    expectRefusal(await server.call("/api/account", deletion), 400, "invalid_request", "Content-Type");
    expect((await player.ask("/api/zoo")).status).toBe(200);
  });

  it("an address that leads nowhere", async () => {
    expectRefusal(await player.ask("/api/nothing"), 404, "not_found");
    expectRefusal(await player.ask("/api/zoos/%E0%A4%A"), 400, "invalid_request");
    expectRefusal(await player.ask("/api/zoos/1"), 400, "invalid_request", "id:");
    expectRefusal(await player.ask(`/api/zoos/${randomUUID()}`), 404, "unknown_zoo");
    expectRefusal(await player.ask("/api/seats", { room: "zoo", zoo_id: randomUUID() }), 404, "unknown_zoo");
    expectRefusal(await player.ask("/api/offers?cursor=1e30"), 400, "invalid_request", "cursor:");
    expectRefusal(await player.ask("/api/offers?limit=101"), 400, "invalid_request", "limit:");
  });

  it("Colyseus's own matchmaking", async () => {
    expectRefusal(await server.call("/matchmake/create/zoo", { body: { zooId: player.zooId } }), 404, "not_found");
  });

  it("any JSON at all", async () => {
    const paths = fc.constantFrom("/api/commands", "/api/seats", "/api/guests");
    const property = fc.asyncProperty(paths, fc.json({ maxDepth: 3 }), async (path, json) => {
      const { status, body } = await player.ask(path, json);
      expect([status, Refusal.parse(body).code]).toEqual([400, "invalid_request"]);
    });
    await fc.assert(property, { seed: 2567, numRuns: 90 });
  });
});

describe("limits", () => {
  it("tell a player who sends too much to wait, and leave the others alone", async () => {
    const [hasty, calm] = [await server.signUp(), await server.signUp()];
    let refused;
    for (let volley = 0; volley < 20 && !refused; volley++) {
      const answers = await Promise.all(Array.from({ length: 60 }, () => hasty.ask("/api/commands", {})));
      refused = answers.find(({ status }) => status !== 400);
    }

    expectRefusal(refused, 429, "too_frequent");
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
    expect(await calm.ask("/api/zoo")).toMatchObject({ status: 200 });
    await expect.poll(async () => (await hasty.ask("/api/zoo")).status).toBe(200);
  });

  it.each([
    ["ignore X-Forwarded-For", "0", 429],
    ["believe a trusted proxy", "1", 201],
  ])("count sign-ups by address, and %s", async (_what, TRUST_PROXY, statusElsewhere) => {
    const strict = await startServer({ ...(await anyDatabase()), SIGNUPS_PER_HOUR: "1", TRUST_PROXY });
    const signUpFrom = (address) =>
      strict.call("/api/guests", { body: { name: "Zoo" }, headers: { "X-Forwarded-For": address } });

    expect(await signUpFrom("192.0.2.1")).toMatchObject({ status: 201 });
    expectRefusal(await signUpFrom("192.0.2.1"), 429, "too_many_signups");
    expect(await signUpFrom("192.0.2.2")).toMatchObject({ status: statusElsewhere });
  });
});
