import { createHash } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { describeFailure } from "../../src/host/log.ts";
import { runCommand, startServer } from "../support/server.ts";
import { anyDatabase, emptyDatabase, hasPostgres, queryPostgres } from "../support/storage.ts";

const SECRETS = { ADMIN_TOKEN: "hush-admin-token", METRICS_TOKEN: "hush-metrics-token", WORLD_SEED: "hush-seed" };

let location;
let server;

beforeAll(async () => {
  location = await anyDatabase();
  server = await startServer({ ...location, ...SECRETS, LOG_LEVEL: "debug", TIME_SCALE: "20" });
});

const get = (path, token) => fetch(server.url + path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
const linesOf = (stderr) => stderr.match(/.*\n/g).map((line) => JSON.parse(line));

async function scrape() {
  const text = await (await get("/metrics", SECRETS.METRICS_TOKEN)).text();
  return Object.fromEntries([...text.matchAll(/^(\w.*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}

describe("the metrics", () => {
  it("count the trades, commits, ticks, rooms and refusals of a game", async () => {
    const [seller, buyer] = [await server.signUp(), await server.signUp()];
    const offer = await seller.sell(12);
    const purchase = { type: "buy_offer", offer_id: offer.offer_id, price: offer.price, id: crypto.randomUUID() };
    for (const _retry of [1, 2]) expect(await buyer.send(purchase)).toMatchObject({ status: 200 });
    const { body: refusal } = await buyer.send({ ...purchase, id: crypto.randomUUID() });
    const [, visit] = [await seller.join(), await buyer.join({ room: "zoo", zoo_id: seller.zooId })];
    await visit.request("touch");
    await get(`/nowhere/${seller.zooId}`);

    await expect.poll(async () => (await scrape()).builazoo_tick_lateness_seconds_sum).toBeGreaterThan(0);
    const figures = await scrape();
    expect(figures).toMatchObject({
      builazoo_trades_total: 1,
      builazoo_rooms: 1,
      builazoo_connections: 2,
      [`builazoo_refusals_total{via="http",code="${refusal.code}"}`]: 1,
      'builazoo_refusals_total{via="http",code="not_found"}': 1,
      'builazoo_refusals_total{via="room",code="not_owner"}': 1,
      'builazoo_http_request_seconds_count{method="POST",route="/api/commands"}': 4,
    });
    expect(figures.builazoo_commit_seconds_count).toBeGreaterThanOrEqual(3);
    expect(figures.builazoo_open_zoos).toBeGreaterThanOrEqual(1);
    expect(figures.process_resident_memory_bytes).toBeGreaterThan(0);
    expect(Object.keys(figures).join()).not.toContain(seller.zooId);
  });

  it("are shown for their own token or the admin's, and theirs opens nothing else", async () => {
    const tokens = [undefined, "wrong", (await server.signUp()).token, SECRETS.METRICS_TOKEN, SECRETS.ADMIN_TOKEN];
    const answers = await Promise.all(tokens.map((token) => get("/metrics", token)));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 200, 200]);
    expect((await get("/api/admin/bots/tuning", SECRETS.METRICS_TOKEN)).status).toBe(401);
  });
});

it("by default shows the metrics to nobody, and logs its start, its stop and sign-ups but not play", async () => {
  const plain = await startServer({ ...(await emptyDatabase()), LOG_LEVEL: "" });
  for (const token of [undefined, "undefined"]) expect((await plain.call("/metrics", { token })).status).toBe(401);
  await (await plain.signUp()).sell();

  expect(linesOf((await plain.stop()).stderr)).toMatchObject([
    { level: "info", msg: "Migrated the database", migrations: expect.arrayContaining(["0000_tables"]) },
    { msg: "Started", url: plain.url, time: expect.stringMatching(/^\d{4}-.*Z$/) },
    { method: "POST", route: "/api/guests", status: 201, address: "127.0.0.1" },
    { msg: "Stopping", signal: "SIGTERM" },
    { msg: "Stopped" },
  ]);
});

it.each(["/", "/healthz", "/api/openapi.json", "/api/zoo", "/metrics", "/nowhere", "/%"])(
  "sends the security headers with %s, and lets no other site read it",
  async (path) => {
    const { headers } = await fetch(server.url + path, { headers: { Origin: "https://elsewhere.example" } });
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-resource-policy": "same-origin",
    });
    expect(headers.get("content-security-policy")).not.toContain("unsafe");
    expect([headers.get("x-powered-by"), headers.get("access-control-allow-origin")]).toEqual([null, null]);
  },
);

describe.skipIf(!hasPostgres)("the log", () => {
  it("shows no secret, wherever a request puts it and however the database fails", async () => {
    const query = (text) => queryPostgres(location.DATABASE_URL, text);
    const { token } = await server.signUp();
    const password = "hush-password";
    const known = { name: "Keeper", login: "keeper", password, new_password: password, recovery_code: "hush-code" };
    const issued = [token];
    // Each route gets the fields that it takes, and what it issues goes to the next.
    const { paths } = (await server.call("/api/openapi.json")).body;
    for (const [pattern, { post }] of Object.entries(paths).filter(([, methods]) => methods.post)) {
      const path = pattern.replace(/\{\w+\}/g, "hush-path");
      const fields = Object.keys(post.requestBody?.content["application/json"].schema.properties ?? {});
      const body = Object.fromEntries(fields.map((field) => [field, known[field]]));
      const { body: answer } = await server.call(`${path}?token=${token}`, { token, body });
      issued.push(...[answer.token, answer.recovery_code].filter(Boolean));
      known.recovery_code = answer.recovery_code ?? known.recovery_code;
      await server.call(path, { token: SECRETS.ADMIN_TOKEN, body: '{"password": hush-password}' });
    }
    expect(issued.length).toBeGreaterThan(1);
    await get(`/${token}`, token);

    // The first fault has the row in its `detail`, and the second has the value in its message.
    await query("alter table tokens add constraint broken check (false) not valid");
    expect((await server.call("/api/guests", { body: { name: "Unlucky" } })).status).toBe(500);
    await query("alter table tokens drop constraint broken, add check (sha256::integer > 0) not valid");
    expect((await server.call("/api/guests", { body: { name: "Unlucky" } })).status).toBe(500);
    await query(`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`);
    await expect.poll(async () => (await get("/healthz")).status).toBe(200);

    const { stdout, stderr } = await server.stop();
    const failures = linesOf(stderr).filter(({ msg }) => msg === "A request failed");
    expect(failures.map(({ err }) => err)).toMatchObject([
      {
        code: "23514",
        message: expect.stringContaining('"broken"'),
        stack: expect.arrayContaining([expect.any(String)]),
      },
      { code: "22P02", message: "invalid input syntax for type integer: …" },
    ]);
    expect(stdout + stderr).not.toMatch(/hush|[0-9a-f]{64}/);
    for (const secret of issued) expect(stdout + stderr).not.toContain(secret);
    expect(stdout + stderr).not.toContain(new URL(location.DATABASE_URL).password);
  });

  it("shows neither the seed nor the database's password when a start fails", async () => {
    const { DATABASE_URL } = location;
    await queryPostgres(DATABASE_URL, "alter table world add check (false) not valid");
    const withPassword = (password) => DATABASE_URL.replace(new URL(DATABASE_URL).password, password);
    const urls = [DATABASE_URL, withPassword("hush-wrong"), withPassword("hush/unescaped")];
    const ends = await Promise.all(urls.map((url) => runCommand(["serve"], { ...SECRETS, DATABASE_URL: url })));

    expect(ends).toMatchObject([
      { exitCode: 2, stderr: expect.stringContaining("The game could not start: new row") },
      { exitCode: 2, stderr: expect.stringContaining("password authentication failed") },
      { exitCode: 2, stderr: expect.stringContaining("DATABASE_URL must be written with %23") },
    ]);
    expect(JSON.stringify(ends)).not.toContain("hush");
  });
});

it.each([
  ["a parser's quotation", () => JSON.parse('{"password": hush}')],
  ["a wrong argument", () => createHash("sha256").update(Symbol("hush"))],
  ["an error's own fields", () => Promise.reject(Object.assign(new Error("WRONGPASS"), { args: ["hush"] }))],
  ["a thrown value", () => Promise.reject({ password: "hush" })],
])("keeps %s out of the log", async (_kind, fail) => {
  const failure = await Promise.resolve().then(fail).catch(describeFailure);
  expect(failure.message).toMatch(/\w/);
  expect(JSON.stringify(failure)).not.toContain("hush");
});
