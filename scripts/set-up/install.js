import { existsSync, readFileSync } from "node:fs";
import { inRoot, runInRoot } from "./root.js";

/** This variable tells `prepare` that a set-up started the install, and will build once it is over. */
export const INSTALLING = "BUILAZOO_INSTALLING";

/** Runs `npm ci` unless every package of the lockfile is in place. */
export function installIfNeeded() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, entry]) => path && !entry.optional);
  if (wanted.every(([path, { version }]) => path in installed && installed[path]?.version === version)) return;

  console.error("Installing dependencies…");
  // The build tools are development dependencies, which NODE_ENV=production would leave out.
  // An npm command that led here also hands down its own `--global` or `--dry-run`.
  const command = "npm ci --include=dev --global=false --dry-run=false --no-audit --no-fund --loglevel=error";
  runInRoot(command, { [INSTALLING]: "1" });
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(inRoot(lockfile)) ? JSON.parse(readFileSync(inRoot(lockfile), "utf8")).packages : {};
}
