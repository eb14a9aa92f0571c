import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "./root.js";

const LOCK = inRoot("dist/set-up.pid");
const RETRY_PAUSE_MS = 200;

/**
 * Commands that start together take turns, so that neither uses a half-made install or build.
 * @param {() => void} work
 */
export async function inTurn(work) {
  mkdirSync(inRoot("dist"), { recursive: true });
  for (let tries = 0; !tryLocking(); tries++) {
    if (tries === 10) console.error(`Waiting for another command's set-up. If there is none, delete ${LOCK}.`);
    await sleep(RETRY_PAUSE_MS);
    if (!isHolderAlive()) rmSync(LOCK, { force: true });
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

function tryLocking() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

function isHolderAlive() {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    // A restarted container can hand this process the id of the one that died.
    return holder > 0 && holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}
