import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { packageFile } from "../src/host/package-files.ts";

/** A folder may import from the rows below its own, and from `sim` only where that is said. */
const LAYERS = [
  ["cli"],
  ["app"],
  ["http"],
  ["rooms", "bots", "push"],
  ["admin", "accounts", "friends"],
  ["zoos", "map"],
  ["market", "notices"],
  ["world", "ledger", "rulebook"],
  ["db"],
  ["host"],
];
const KNOW_THE_SIM = ["market", "zoos", "rooms", "bots", "http", "cli"];

/** The same for the client. Its loose files, such as `numbers.ts`, are for all. */
const CLIENT_LAYERS = [
  ["admin", "ui"],
  ["scenes", "audio"],
  ["state"],
  ["render", "net", "input"],
  ["art", "i18n"],
  ["browser"],
];

const IMPURE = /\b(Date|performance|globalThis|crypto|setTimeout|setInterval|async|Promise)\b|Math\.random|process\./;

function sourcesIn(folder) {
  const names = readdirSync(packageFile(folder), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return names.map((name) => {
    const file = posix.join(folder, name.replaceAll("\\", "/"));
    return { file, code: readFileSync(packageFile(file), "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, "") };
  });
}

/** Each import, as the path from the project's root or the name of a package. */
function importsOf(sources) {
  return sources.flatMap(({ file, code }) =>
    [...code.matchAll(/\b(?:from |import |import\()"([^"]+)"/g)].map(([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
    })),
  );
}

function goesDown(layers, from, to) {
  const [fromLayer, toLayer] = [from, to].map((folder) => layers.findIndex((layer) => layer.includes(folder)));
  return fromLayer !== -1 && toLayer > fromLayer;
}

function breaksClientLayers({ file, target }) {
  const [from, to] = [file, target].map((path) => /^client\/src\/(\w+)\//.exec(path)?.[1]);
  const [fromScene, toScene] = [file, target].map((path) => /^client\/src\/scenes\/(\w+)\//.exec(path)?.[1]);
  if (to === undefined || file === "client/src/main.tsx") return false;
  return to === from ? fromScene !== undefined && toScene !== fromScene : !goesDown(CLIENT_LAYERS, from, to);
}

function breaksLayers({ file, target }) {
  const [from, to] = [file, target].map((path) => /^server\/src\/(\w+)\//.exec(path)?.[1]);
  if (to === undefined || to === from) return false;
  if (to === "sim") return !KNOW_THE_SIM.includes(from);
  return !goesDown(LAYERS, from, to);
}

describe("the import rules", () => {
  const server = importsOf(sourcesIn("server/src"));
  const outside = (imports, allowed) => imports.filter(({ target }) => !allowed.test(target));

  it("see the imports that there are, and would catch one that runs the wrong way", () => {
    expect(server).toContainEqual({ file: "server/src/zoos/commit/execute.ts", target: "server/src/market/kinds.ts" });
    const wrong = [
      { file: "server/src/market/a.ts", code: 'import type { A } from "../zoos/a.ts";' },
      { file: "server/src/ledger/a.ts", code: 'export * from "../sim/zoo.ts";' },
      { file: "server/src/sim/a.ts", code: 'await import("../db/open.ts");' },
    ];
    expect(importsOf(wrong).map(breaksLayers)).toEqual([true, true, true]);
  });

  it("run one way through the server", () => {
    expect(server.filter(breaksLayers)).toEqual([]);
  });

  it("run one way through the client, and keep its two scenes apart", () => {
    const wrong = [
      { file: "client/src/i18n/a.ts", code: 'import { a } from "../state/a.ts";' },
      { file: "client/src/render/a.ts", code: 'import { a } from "../scenes/zoo/a.ts";' },
      { file: "client/src/scenes/map/a.ts", code: 'import { a } from "../zoo/a.ts";' },
      { file: "client/src/numbers.ts", code: 'import { a } from "./art/a.ts";' },
    ];
    expect(importsOf(wrong).map(breaksClientLayers)).toEqual([true, true, true, true]);
    expect(importsOf(sourcesIn("client/src")).filter(breaksClientLayers)).toEqual([]);
  });

  it("let the tools use the product, and never the reverse", () => {
    const product = importsOf(["server/src", "client/src", "shared/src"].flatMap(sourcesIn));
    expect(outside(product, /^(?!tools\/)/)).toEqual([]);
  });

  it("keep Colyseus in the rooms", () => {
    const users = server.filter(({ target }) => target.startsWith("@colyseus/"));
    expect(users.filter(({ file }) => !file.startsWith("server/src/rooms/"))).toEqual([]);
  });

  it("give the simulation only zod, the rules and the plain part of the protocol", () => {
    const allowed = /^(zod$|server\/src\/sim\/|@builazoo\/shared\/(?!protocol\/synced))/;
    expect(outside(importsOf(sourcesIn("server/src/sim")), allowed)).toEqual([]);
  });

  it("let the rest of the game meet the temperaments in one file, and their stored shapes in another", () => {
    const others = server.filter(({ file }) => !file.startsWith("server/src/sim/temperaments/"));
    const doors = others.map(({ target }) => /sim\/temperaments\/(.*)/.exec(target)?.[1]).filter(Boolean);
    expect(new Set(doors)).toEqual(new Set(["temperaments.ts", "state.ts"]));
  });

  it("keep the simulation and the rules synchronous, with no wall clock and no unseeded chance", () => {
    const sources = ["server/src/sim", "shared/src"].flatMap(sourcesIn);
    expect(sources.filter(({ code }) => IMPURE.test(code)).map(({ file }) => file)).toEqual([]);
  });

  it("let the workspaces meet only in `shared`", () => {
    expect(outside(importsOf(sourcesIn("shared/src")), /^(zod$|@colyseus\/schema$|shared\/(src|data)\/)/)).toEqual([]);
    expect(outside(server, /^(?!client\/|shared\/|@builazoo\/client)/)).toEqual([]);
    expect(outside(importsOf(sourcesIn("client/src")), /^(?!server\/|shared\/|@builazoo\/server|node:)/)).toEqual([]);
  });
});
