import { existsSync, readFileSync } from "node:fs";
import { inRoot, runInRoot } from "./root.js";

/** Runs `npm ci` unless every package of the lockfile is in place. */
export function installIfNeeded() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, entry]) => path && !entry.optional);
  if (wanted.every(([path, { version }]) => path in installed && installed[path]?.version === version)) return;

  console.error("Installing dependencies…");
  // The build tools are development dependencies, which NODE_ENV=production would leave out.
  runInRoot("npm ci --include=dev --no-audit --no-fund --loglevel=error");
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(inRoot(lockfile)) ? JSON.parse(readFileSync(inRoot(lockfile), "utf8")).packages : {};
}
