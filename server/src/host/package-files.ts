import { fileURLToPath } from "node:url";

/** This module lies three folders down both as source and once bundled, in `dist/server/lib`. */
const PACKAGE_ROOT = new URL("../../../", import.meta.url);

export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, PACKAGE_ROOT));
}
