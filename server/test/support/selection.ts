import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BaseSequencer } from "vitest/node";

/** Every process, browser and database of a test is started through one of these. */
const STARTERS = ["node:child_process", "playwright-core", join(import.meta.dirname, "storage.ts")];

const IMPORT = /^(?:import|export) (?!type )(?:[^";]* from )?"(.+?)"|\bimport\("(.+?)"\)/gm;

/** They start first, so that no worker is left to finish one alone. Vitest knows durations only from an earlier run. */
const LONGEST_FILES = [
  /\/(chaos|second-tap|balance|stored-worlds)\.test/,
  /\/(disk|backup|fuzz|replay)\.test/,
  /\/browser\//,
  /\/(crash|processes|queries|start|engine|absence|limits|link|rooms|guess-limits)\.test/,
];

/** Of the tests in each workspace, as paths from the root. */
export function quickTestFiles(root) {
  const folders = readdirSync(root).map((name) => join(name, "test"));
  return folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".test.ts") && isQuick(join(root, file)))
    .map((file) => file.replaceAll("\\", "/"));
}

/** A quick test file imports nothing that starts a process, a browser or a database, even through other files. */
function isQuick(testFile) {
  const reached = new Set([testFile]);
  for (const file of reached) {
    if (STARTERS.includes(file)) return false;
    if (/\.tsx?$/.test(file) && existsSync(file)) for (const target of importsOf(file)) reached.add(target);
  }
  return true;
}

/** Each as an absolute path or the name of a package. Imports of types alone are left out. */
function importsOf(file) {
  const statements = readFileSync(file, "utf8").matchAll(IMPORT);
  return [...statements]
    .map(([, named, dynamic]) => named ?? dynamic)
    .map((name) => (name.startsWith(".") ? resolve(dirname(file), name) : name));
}

/** The quick files come last, where they fill the time in which the last slow ones wait. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const ranks = new Map(files.map((file) => [file, rankOf(file.moduleId)]));
    return (await super.sort(files)).sort((a, b) => ranks.get(a) - ranks.get(b));
  }
}

function rankOf(file) {
  const place = LONGEST_FILES.findIndex((name) => name.test(file));
  return place === -1 ? LONGEST_FILES.length + Number(isQuick(file)) : place;
}
