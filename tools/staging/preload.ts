import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformWithOxc } from "vite";
import { packageFile } from "../../server/src/host/package-files.ts";

/** Compiles a module of this folder into another. Gives the option that has Node load it, and make the call, at a start. */
export async function preload(module: string, call: string, orders: object, folder: string): Promise<string> {
  const source = packageFile(`tools/staging/${module}.ts`);
  const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
  const compiled = join(folder, `${module}.mjs`);
  writeFileSync(compiled, `${code}\n${call}(${JSON.stringify(orders)});`);
  return `--import ${pathToFileURL(compiled)}`;
}
