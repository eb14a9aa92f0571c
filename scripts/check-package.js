// Installs the package in an empty folder, as a host would, and plays it. With --git, from the last commit instead.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { ROOT } from "./set-up/root.js";

const LONGEST_STEP_MS = 10 * 60 * 1000;
const PRICE = 12;

const { values: options } = parseArgs({ options: { git: { type: "boolean" } } });
const folder = mkdtempSync(join(tmpdir(), "builazoo-package-"));
try {
  writeFileSync(join(folder, "package.json"), "{}");
  const source = options.git ? `git+${pathToFileURL(ROOT)}` : pack();
  npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  await withInstalledGame(async (url) => {
    await checkPage(url);
    await checkPurchase(url);
  });
  const seconds = Math.round(process.uptime());
  console.log(
    `Installed from ${options.git ? "git" : "its tarball"}, the game served its page and settled a purchase (${seconds} s).`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}

/**
 * @param {string} cwd
 * @param {string[]} args
 */
function npm(cwd, ...args) {
  const stdio = /** @type {["ignore", "pipe", "inherit"]} */ (["ignore", "pipe", "inherit"]);
  return execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio, encoding: "utf8", timeout: LONGEST_STEP_MS });
}

function pack() {
  const printed = npm(ROOT, "pack", "--pack-destination", folder);
  return join(folder, printed.trim().split("\n").at(-1) ?? "");
}

/** @param {(url: string) => Promise<void>} play */
async function withInstalledGame(play) {
  const game = spawn(join(folder, "node_modules/.bin/builazoo"), ["serve"], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: "0", BOTS: "0", LOG_LEVEL: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: LONGEST_STEP_MS,
  });
  const exited = once(game, "exit");
  try {
    const { value: greeting = "" } = await createInterface(game.stdout)[Symbol.asyncIterator]().next();
    const url = /open at (\S+)/.exec(greeting)?.[1];
    assert(url, "The installed game did not start");
    await play(url);
  } finally {
    game.kill();
    await exited;
  }
  assert.equal(game.exitCode, 0, "The installed game did not stop cleanly");
}

/** @param {string} url */
async function checkPage(url) {
  const page = await (await fetch(url)).text();
  const assets = page.match(/assets\/[^"]+/g) ?? [];
  assert(
    assets.some((asset) => asset.endsWith(".js")),
    "The page names no script",
  );
  for (const asset of assets) {
    assert.equal((await fetch(`${url}/${asset}`, { method: "HEAD" })).status, 200, `${asset} is not served`);
  }
}

/** @param {string} url */
async function checkPurchase(url) {
  /** @type {(token: string, path: string, body?: object) => Promise<ReturnType<typeof JSON.parse>>} */
  const ask = async (token, path, body) => {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${url}/api/${path}`, { headers, ...post });
    const answer = await response.text();
    assert(response.ok, `${path} was refused: ${answer}`);
    return JSON.parse(answer);
  };
  const { token: seller } = await ask("", "guests", { name: "Seller" });
  const { token: buyer } = await ask("", "guests", { name: "Buyer" });

  const animal_id = (await ask(seller, "zoo")).animals[0].id;
  const { offer_id } = await ask(seller, "commands", {
    id: randomUUID(),
    type: "list_animal",
    animal_id,
    price: PRICE,
  });
  const before = await ask(buyer, "zoo");
  await ask(buyer, "commands", { id: randomUUID(), type: "buy_offer", offer_id, price: PRICE });
  const after = await ask(buyer, "zoo");
  assert.equal(after.coins, before.coins - PRICE);
  assert(JSON.stringify(after.animals).includes(animal_id), "The buyer does not own the animal");
}
