import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { atTheEnd } from "./storage.ts";

/** A browser's side of a subscription: what it asks the game for, and what only it can read. */
export function newBrowser(changes = {}) {
  const [pair, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: pair.generateKeys("base64url"), auth: auth.toString("base64url") };
  const endpoint = `https://fcm.googleapis.com/fcm/send/${randomUUID()}`;
  const request = { endpoint, keys, language: "en", site: "zoo.example", ...changes };
  return { request, decrypt: (body) => decrypt(body, pair, auth) };
}

/** By RFC 8291, with none of the code that encrypted it. */
function decrypt(body, pair, auth) {
  const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, withSalt, info, length) => Buffer.from(hkdfSync("sha256", secret, withSalt, info, length));
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), pair.getPublicKey(), senderKey]);
  const secret = derive(pair.computeSecret(senderKey), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const decipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** By RFC 8292: the sender's public key and its claims, if its signature holds. */
function senderOf(authorization) {
  const [, signed, claims, signature, publicKey] = /^vapid t=([^.]+\.([^.]+))\.([^,]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const holds = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return holds ? { publicKey, ...JSON.parse(Buffer.from(claims, "base64url")) } : undefined;
}

/** Stands in for every push service, on loopback. Its `fetch` goes nowhere else, whatever the endpoint. */
export async function startPushService() {
  const [received, answers, asked] = [[], new Map(), []];
  const server = createServer(async (request, response) => {
    const endpoint = decodeURIComponent(request.url.slice(1));
    received.push({ endpoint, headers: request.headers, body: await buffer(request) });
    const status = answers.get(endpoint) ?? 201;
    if (status !== "never") response.writeHead(status, { Location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  atTheEnd(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const takenBy = ({ request }) => received.filter(({ endpoint }) => endpoint === request.endpoint);
  return {
    received,
    /** Every endpoint to which the game tried to connect. */
    asked,
    fetch(endpoint, request) {
      asked.push(endpoint);
      return fetch(`${url}/${encodeURIComponent(endpoint)}`, request);
    },
    /** With a status, or "never". */
    answer: ({ request }, status) => answers.set(request.endpoint, status),
    shownBy: (browser) => takenBy(browser).map(({ body }) => browser.decrypt(body)),
    sendersTo: (browser) => takenBy(browser).map(({ headers }) => senderOf(headers.authorization)),
  };
}
