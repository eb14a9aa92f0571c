import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** @param {string} path */
export function inRoot(path) {
  return join(ROOT, path);
}

/**
 * Its output goes to standard error, which leaves standard output to the command that was asked for.
 * @param {string} commandLine
 * @param {Record<string, string>} [variables]
 */
export function runInRoot(commandLine, variables) {
  const env = { ...process.env, ...variables };
  const { status } = spawnSync(commandLine, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`"${commandLine}" failed. Its output above says why.`);
}
