import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { inRoot, runInRoot } from "./root.js";

const COMMON_INPUTS = ["package-lock.json", "tsconfig.base.json", "shared/src", "shared/data"];

/**
 * Builds a workspace unless its output was made from today's sources.
 * @param {"server" | "client"} workspace
 */
export function buildIfNeeded(workspace) {
  const own = ["src", "public", "index.html", "admin.html", "tsconfig.json", "vite.config.ts"].map(
    (input) => `${workspace}/${input}`,
  );
  const digest = digestOf([...COMMON_INPUTS, ...own].flatMap(filesUnder));
  const stamp = inRoot(`dist/${workspace}/.built-from`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  console.error(`Building the ${workspace}…`);
  rmSync(stamp, { force: true });
  runInRoot(`node node_modules/vite/bin/vite.js build --config ${workspace}/vite.config.ts --logLevel warn`);
  writeFileSync(stamp, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const found = statSync(inRoot(path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(inRoot(path)).flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @param {string[]} files */
function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(inRoot(file)));
  return hash.digest("hex");
}
