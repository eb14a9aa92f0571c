import { parse as parseQuery } from "node:querystring";
import { GAME_ADDRESS_HEADER } from "@builazoo/shared/protocol/accounts";
import { ROUTES } from "../../server/src/http/api.ts";
import type { Route } from "../../server/src/http/routes.ts";
import type { Answer, Call } from "./caller.ts";
import type { Chance } from "./chance.ts";
import { type Input, PERCENT_INTACT, type Scene, type Target, verdictOn } from "./inputs.ts";
import { damage, isFields, ODD_TEXT, spoil } from "./rubbish.ts";
import { fieldsOf, type Shape, shapesOf, tagOf } from "./shapes.ts";
import type { Verdict } from "./tally.ts";

/** A right or wrong password costs the server a third of a second. */
const PERCENT_WITH_PASSWORDS = 4;
const BROKEN_ESCAPES = ["%", "%zz", "%00", "%ff", "%ed%a0%80", "%c0%af", "..", "%2e%2e%2f", "%5c"];
const ODD_HEADERS: readonly Record<string, string>[] = [
  { "Content-Type": "text/plain" },
  { "Content-Type": "application/json; charset=utf-16" },
  { "Content-Type": "application/json; charset=klingon" },
  { "Content-Type": ";;" },
  { "Content-Encoding": "gzip" },
  { "Accept-Encoding": "identity;q=x, ," },
  { "X-Forwarded-For": "__proto__" },
  { "X-Forwarded-For": ",, ÿ" },
  { "X-Forwarded-For": "[::ffff:192.0.2.2%]:99999" },
  { Cookie: "=;;%ff=%; __proto__=1" },
  { [GAME_ADDRESS_HEADER]: "https://zoo.example/a;b=<ÿ>" },
  { [GAME_ADDRESS_HEADER]: "http://[" },
  { Range: "bytes=9999999-" },
  { "If-Match": '"x"' },
  { "If-Modified-Since": "never" },
];
const OTHER_PATHS = ["/", "/admin", "/assets/", "/healthz", "/metrics", "/api/", "/api/openapi.json", "/matchmake/"];

interface Parts {
  readonly path: Shape | undefined;
  readonly query: Shape | undefined;
  readonly body: Shape | undefined;
}

export function routeTargets(): Target[] {
  const targets = ROUTES.flatMap((route) =>
    (route.body ? shapesOf(route.body) : [undefined]).map((body): Target => {
      const parts = {
        path: route.path && shapesOf(route.path)[0],
        query: route.query && shapesOf(route.query)[0],
        body,
      };
      const fields = Object.values(parts).flatMap(fieldsOf).length;
      return {
        name: `route ${route.method.toUpperCase()} ${route.url} ${tagOf(body)}`.trim(),
        // Fewer where an input can lock a player out, or the world would soon be empty.
        weight:
          route.method === "delete"
            ? 1
            : (route.access === "admin" && route.method === "post" ? 1 : 5) * (1 + Math.min(fields, 4)),
        make: (scene) => inputFor(route, parts, scene),
      };
    }),
  );
  return [...targets, { name: "route outside the table", weight: 40, make: strayInput }];
}

function inputFor(route: Route, parts: Parts, scene: Scene): Input {
  const { arena, chance, aim, player } = scene;
  const { token, zoo_id } = player.guest;
  const valueFor = (shape: Shape | undefined, url?: string): unknown =>
    shape &&
    spoil(
      chance,
      aim.valueFor(shape, zoo_id, url),
      shape === (parts.body ?? parts.query ?? parts.path) ? PERCENT_INTACT : 90,
    );
  const [path, query, body] = [valueFor(parts.path, route.url), valueFor(parts.query), valueFor(parts.body)];
  const rightToken = route.access === "admin" ? arena.adminToken : token;
  const wrongTokens = [undefined, "", `${rightToken}x`, route.access === "admin" ? token : arena.adminToken];
  const json = JSON.stringify(body);
  const search = queryString(chance, query);
  const call: Call = {
    method: route.method.toUpperCase(),
    path: `/api${route.url.replace(/:(\w+)/g, (_, name) => escaped(chance, isFields(path) ? path[name] : path) || "-")}${search}`,
    token: chance.happens(95) ? rightToken : chance.pick(wrongTokens),
    body: json !== undefined && chance.happens(5) ? damage(chance, Buffer.from(json)) : json,
    headers: chance.happens(3) ? chance.pick(ODD_HEADERS) : undefined,
  };

  const isAllowed = route.access === "anyone" || call.token === rightToken;
  const isValid =
    isAllowed && holdsValidBody(route, call) && (route.query?.safeParse(parseQuery(search.slice(1))).success ?? true);
  const isCostly = isValid && isFields(body) && Object.keys(body).some((name) => name.includes("password"));
  if (isCostly && !chance.happens(PERCENT_WITH_PASSWORDS)) return inputFor(route, parts, scene);

  const send = async (): Promise<Verdict> => {
    const answer = await arena.caller.call(call);
    if (answer.status >= 400) return verdictOnAnswer(answer);
    if (!isValid) throw new Error("It was accepted, though its token or its schema refuses it");
    aim.remember(zoo_id, body, route.answer.parse(JSON.parse(answer.text)));
    return "accepted";
  };
  return { shown: call, mayChange: isValid && route.method !== "get", send };
}

/** The page's files, the probes, and addresses that lead nowhere. */
function strayInput({ arena, chance }: Scene): Input {
  const call: Call = {
    method: chance.pick(["GET", "GET", "GET", "POST", "PUT", "DELETE"]),
    path:
      chance.pick(OTHER_PATHS) +
      (chance.happens(50) ? "" : escaped(chance, chance.draw(ODD_TEXT), 50)) +
      queryString(chance, undefined),
    token: chance.pick([undefined, arena.adminToken]),
    headers: chance.happens(50) ? chance.pick(ODD_HEADERS) : undefined,
  };
  const send = async (): Promise<Verdict> => {
    const answer = await arena.caller.call(call);
    return answer.status < 400 ? "accepted" : verdictOnAnswer(answer);
  };
  return { shown: call, mayChange: false, send };
}

function verdictOnAnswer({ status, text }: Answer): Verdict {
  // Node itself refuses headers that are too long, with no body.
  return status === 431 ? "refused_as_invalid" : verdictOn(JSON.parse(text));
}

function holdsValidBody(route: Route, { body }: Call): boolean {
  try {
    const sent: unknown = body === undefined ? undefined : JSON.parse(String(body).replace(/^\ufeff/, "") || "{}");
    return route.body?.safeParse(sent).success ?? true;
  } catch {
    return false;
  }
}

function queryString(chance: Chance, query: unknown): string {
  const fields = isFields(query) ? Object.entries(query) : [];
  const pairs = fields.map(([name, value]) => `${escaped(chance, name, 0)}=${escaped(chance, value)}`);
  if (chance.happens(8)) {
    const [name] = fields.length > 0 ? chance.pick(fields) : ["a"];
    const odd = escaped(chance, chance.draw(ODD_TEXT), 30);
    const key = escaped(chance, name, 0);
    pairs.push(
      chance.pick([`${key}=${odd}`, `${key}[]=1`, `${key}[a]=${odd}`, `${odd}=1`, key, "&=&;", "a=1&".repeat(1100)]),
    );
  }
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}

function escaped(chance: Chance, value: unknown, percentBroken = 2): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  // Through bytes, which turns half of a surrogate pair into something that can be escaped.
  return (
    encodeURIComponent(Buffer.from(text).toString()) +
    (chance.happens(percentBroken) ? chance.pick(BROKEN_ESCAPES) : "")
  );
}
