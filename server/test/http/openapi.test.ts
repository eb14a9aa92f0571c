import { readdirSync, readFileSync } from "node:fs";
import { Command } from "@builazoo/shared/protocol/commands";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { beforeAll, describe, expect, it } from "vitest";
import { packageFile } from "../../src/host/package-files.ts";
import { ACCOUNT_ROUTES } from "../../src/http/account-routes.ts";
import { ROUTES } from "../../src/http/api.ts";
import { MARKET_ROUTES } from "../../src/http/market-routes.ts";
import { NOTICE_ROUTES } from "../../src/http/notice-routes.ts";
import { RESERVE_ROUTES } from "../../src/http/reserve-routes.ts";
import { SESSION_ROUTES } from "../../src/http/session-routes.ts";
import { ZOO_ROUTES } from "../../src/http/zoo-routes.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

const ADMIN_TOKEN = "the-hosts-own-token";
const COMMAND_TYPES = Command.options.map(({ shape }) => shape.type.value);

const ajv = addFormats(new Ajv({ allowUnionTypes: true }));
const schemaOf = ({ content }) => content["application/json"].schema;
const faultsIn = (value, schema) => (ajv.validate(schema, value) ? [] : ajv.errors);

let server;
let description;
let operations;

beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), BOTS: "2", TIME_SCALE: "0.01", ADMIN_TOKEN });
  description = (await server.call("/api/openapi.json")).body;
  operations = Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
});

const operationNamed = (name) => operations.find(({ operationId }) => operationId === name);

describe("the OpenAPI description", () => {
  it("is valid OpenAPI 3.1", async () => {
    const validator = new Validator();
    expect(await validator.validate(description)).toEqual({ valid: true });
    expect(validator.version).toBe("3.1");
    expect(await new Validator().validate({ ...description, paths: { "/": { get: { responses: 1 } } } })).toMatchObject(
      { valid: false },
    );
  });

  it("has every route under a name of its own, with each parameter of its path, and every command", () => {
    const names = ROUTES.map(({ name }) => name);
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
      [...new Set([...names, "checkHealth", "describeApi"])].sort(),
    );

    for (const { path, parameters } of operations) {
      const required = parameters.filter((parameter) => parameter.in === "path" && parameter.required);
      expect(required.map(({ name }) => `{${name}}`)).toEqual(path.match(/{\w+}/g) ?? []);
    }
    const { oneOf } = schemaOf(operationNamed("sendCommand").requestBody);
    expect(oneOf.map(({ properties }) => properties.type.const)).toEqual(COMMAND_TYPES);
  });

  it("gives a query's numbers their bounds, and requires only what has no default", () => {
    const { parameters } = operationNamed("searchOffers");
    expect(parameters.filter(({ required }) => required)).toEqual([]);
    expect(parameters.find(({ name }) => name === "limit").schema).toEqual({
      type: "integer",
      minimum: 1,
      maximum: 100,
      default: 50,
    });
    expect(operationNamed("findZoos").parameters).toMatchObject([{ name: "name", required: true }]);
  });

  it("is matched by the reference pages, route for route and command for command", () => {
    const pages = readdirSync(packageFile("docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
    const text = pages.map((name) => readFileSync(packageFile(`docs/${name}`), "utf8")).join();
    const routes = operations.map(({ method, path }) => `${method} ${path.replace(/{(\w+)}/g, ":$1")}`);
    expect([...routes, ...COMMAND_TYPES].filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
  });

  it("fits a real request to every route for players, its answer, and a refusal", async () => {
    const called = new Set();
    let token;
    async function call(name, { id, query = "", body } = {}) {
      const { path, method, security, requestBody, responses } = operationNamed(name);
      const request = { method, body, token: security[0]?.admin ? ADMIN_TOKEN : token };
      const answer = await server.call(path.replace(/{\w+}/, id) + query, request);
      expect(responses, `${name} answered ${JSON.stringify(answer.body)}`).toHaveProperty(String(answer.status));
      expect(faultsIn(answer.body, schemaOf(responses[answer.status])), name).toEqual([]);
      if (requestBody) expect(faultsIn(body, schemaOf(requestBody)), name).toEqual([]);
      called.add(name);
      return answer.body;
    }
    const send = (command) => call("sendCommand", { body: { id: crypto.randomUUID(), ...command } });
    await (await server.signUp()).send({ type: "post_wanted", species: "lion", color_id: 2, price: 20 });

    const guest = await call("openZoo", { body: { name: "Zoé's zoo" } });
    token = guest.token;
    const [offer, other] = (await call("searchOffers", { query: "?sort=cheapest" })).offers;
    await call("readOffer", { id: offer.id });
    await send({ type: "buy_offer", offer_id: offer.id, price: offer.price });
    const [egg] = (await call("readOwnZoo")).animals;
    await send({ type: "list_animal", animal_id: egg.id, price: 10 });
    await send({ type: "post_wanted", species: egg.type, not_kin_to: egg.id, price: 3 });
    await call("readOwnZoo");
    for (const id of [guest.zoo_id, other.zoo_id]) await call("readZoo", { id });
    await call("reserveSeat", { body: { room: "world" } });
    await call("tuneBots", { body: { reserve: 50 } });
    const lists = [
      (await call("listWanted")).wanted,
      (await call("findZoos", { query: "?name=zoo" })).zoos,
      (await call("readPrices", { id: offer.animal.type })).sales,
      (await call("readAnimal", { id: offer.animal.id })).homes,
      (await call("readCensus")).variants,
      (await call("listReserves")).reserves,
      (await call("listNotices")).notices,
      (await call("readBotDecisions")).decisions,
    ];
    await call("listResidents", { id: 0 });
    for (const name of ["readAllowance", "readContractPrices"]) await call(name);
    for (const name of ["checkHealth", "describeApi", "readLeaderboards", "readBotTuning", "readAdmission"])
      await call(name);

    const [login, password] = ["zoe", "a long password"];
    await call("secureZoo", { body: { login, new_password: password } });
    const { recovery_code } = await call("renewRecoveryCode", { body: { password } });
    await call("changePassword", { body: { password, new_password: password } });
    for (const name of ["readAccount", "exportData", "signOut"]) await call(name);
    ({ token } = await call("signIn", { body: { login, password } }));
    await call("signOutEverywhere");
    ({ token } = await call("recover", { body: { login, recovery_code, new_password: password } }));
    const { zoo_id } = await call("readAccount");
    await call("resumeSession", { body: { remembered: { token, zoo_id } } });
    await call("deleteAccount", { body: { password } });

    expect(lists.map((list) => list.length > 0)).not.toContain(false);
    expect(
      [
        ...ZOO_ROUTES,
        ...ACCOUNT_ROUTES,
        ...SESSION_ROUTES,
        ...MARKET_ROUTES,
        ...NOTICE_ROUTES,
        ...RESERVE_ROUTES,
      ].filter(({ name }) => !called.has(name)),
    ).toEqual([]);
    const refusal = (await server.call("/api/zoo")).body;
    expect(faultsIn(refusal, schemaOf(description.components.responses.Refusal))).toEqual([]);
  });
});

describe("a route that the description says needs a token", () => {
  async function statusesWith(token, access, target = server) {
    const guarded = operations.filter(({ security }) => security[0]?.[access]);
    const answers = await Promise.all(guarded.map(({ path, method }) => target.call(path, { method, token })));
    return [...new Set(answers.map(({ status }) => status))];
  }

  it("for players, is refused with none and with the admin's", async () => {
    for (const token of [undefined, ADMIN_TOKEN]) expect(await statusesWith(token, "player")).toEqual([401]);
  });

  it("for admins, is refused with none, a player's and one that is nearly right", async () => {
    for (const token of [undefined, (await server.signUp()).token, `${ADMIN_TOKEN}x`, ADMIN_TOKEN.toUpperCase()]) {
      expect(await statusesWith(token, "admin")).toEqual([401]);
    }
  });

  it("for admins, is refused to all when the host has set no ADMIN_TOKEN", async () => {
    const closed = await startServer({ ...(await anyDatabase()), ADMIN_TOKEN: "" });
    for (const token of [undefined, "undefined", ADMIN_TOKEN]) {
      expect(await statusesWith(token, "admin", closed)).toEqual([401]);
    }
  });
});

it("lets an admin change one of the bots' settings at a time, and refuses bad ones whole", async () => {
  const asAdmin = (path, method, body) => server.call(`/api/admin/bots/${path}`, { token: ADMIN_TOKEN, method, body });
  const before = (await asAdmin("tuning")).body;
  await asAdmin("tuning", "PATCH", { reserve: 7 });
  await asAdmin("tuning", "PATCH", { ask_percent: 120 });

  for (const fault of [{ reserve: -1 }, { reserve: "7" }, { reserve: null }, { greed: 1 }]) {
    expect(await asAdmin("tuning", "PATCH", { ask_percent: 200, ...fault })).toMatchObject({ status: 400 });
  }
  for (const query of ["limit=0", "limit=1001", "zoo_id=1"]) {
    expect(await asAdmin(`decisions?${query}`)).toMatchObject({ status: 400 });
  }
  expect((await asAdmin("tuning")).body).toEqual({ ...before, reserve: 7, ask_percent: 120 });
});
