import { PushEndpoint } from "@builazoo/shared/protocol/push";
import { beforeAll, expect, it } from "vitest";
import { MOST_SUBSCRIPTIONS } from "../../src/push/subscriptions.ts";
import { newBrowser } from "../support/push-service.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

let server;
beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01" });
});

const change = (method, { token }, body) => server.call("/api/push/subscription", { method, token, body });
const exported = async (player) => (await player.ask("/api/account/export")).body.push_subscriptions;
const endpointsOf = async (player) => (await exported(player)).map(({ endpoint }) => endpoint);

async function subscribe(player, changes) {
  const { request } = newBrowser(changes);
  expect(await change("PUT", player, request)).toMatchObject({ status: 200 });
  return request.endpoint;
}

it("knows the four push services, and nothing that merely looks like one", () => {
  const known = [
    "https://fcm.googleapis.com/fcm/send/a:b-c_d",
    "https://updates.push.services.mozilla.com/wpush/v2/a",
    "https://web.push.apple.com/a",
    "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
  ];
  const others = [
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com.zoo.example/a",
    "https://fcm.googleapis.com@zoo.example/a",
    "https://zoo.example/https://fcm.googleapis.com/a",
    "https://zoo.example\\.push.apple.com/a",
    "https://zoo.example#.notify.windows.com/a",
    "https://notpush.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://127.0.0.1/a",
    "https://fcm.googleapis.com/a\nb",
    `https://fcm.googleapis.com/${"a".repeat(2000)}`,
  ];
  expect([...known, ...others].filter((endpoint) => PushEndpoint.safeParse(endpoint).success)).toEqual(known);
});

it("gives no key where pushes are off, as on every server that a test starts", async () => {
  expect((await (await server.signUp()).ask("/api/push/key")).body).toEqual({ public_key: null });
});

it("refuses another service, a key that is none, and an unknown language", async () => {
  const player = await server.signUp();
  const { request } = newBrowser();
  const faults = [
    { endpoint: "https://push.example/a" },
    { keys: { ...request.keys, p256dh: `B${"A".repeat(86)}` } },
    { keys: { ...request.keys, auth: "short" } },
    { language: "de" },
    { site: "zoo.example/a b" },
  ];
  for (const fault of faults)
    expect((await change("PUT", player, { ...request, ...fault })).body).toMatchObject({ code: "invalid_request" });
  expect(await exported(player)).toEqual([]);
});

it("keeps a zoo's latest few browsers, exports them without their keys, and lets only that zoo end them", async () => {
  const [player, other] = [await server.signUp(), await server.signUp()];
  const endpoints = [];
  for (let count = 0; count < MOST_SUBSCRIPTIONS; count++) endpoints.push(await subscribe(player));
  const [renewed, , ended, ...rest] = endpoints;
  await subscribe(player, { endpoint: renewed, language: "fr" });
  const newest = await subscribe(player);
  await change("DELETE", player, { endpoint: ended });
  await change("DELETE", other, { endpoint: newest });

  expect(await endpointsOf(player)).toEqual([...rest, renewed, newest]);
  const fields = { endpoint: renewed, language: "fr", site: "zoo.example", renewed_at: expect.any(String) };
  expect(await exported(player)).toContainEqual(fields);
});

it("ends a browser's subscription with its session, and leaves the others", async () => {
  const [player, password] = [await server.signUp(), "a long secret"];
  await player.ask("/api/account/login", { login: "pushed", new_password: password });
  const phone = server.playAs((await server.call("/api/sessions", { body: { login: "pushed", password } })).body);
  const [kept] = [await subscribe(player), await subscribe(phone)];
  await server.call("/api/sessions/current", { method: "DELETE", token: phone.token });
  expect(await endpointsOf(player)).toEqual([kept]);
});
