import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";
import { quickTestFiles } from "./support/selection.ts";
import { newFolder } from "./support/storage.ts";

it("counts a test as quick unless its imports lead to a process, a browser or a database", () => {
  const root = newFolder();
  const storage = relative(join(root, "game/test"), join(import.meta.dirname, "support/storage.ts"));
  const files = {
    "game/src/rules.ts": 'import { z } from "zod";\nimport "./dice.ts";',
    "game/src/dice.ts": 'import "./rules.ts";',
    "game/tools/launch.ts": 'import {\n  spawn,\n} from "node:child_process";',
    "game/tools/again.ts": 'export { launch } from "./launch.ts";',
    "game/test/deep/rules.test.ts": 'import { rules } from "../../src/rules.ts";',
    "game/test/types.test.ts": 'import type { Launch } from "../tools/launch.ts";',
    "game/test/process.test.ts": 'import { launch } from "../tools/again.ts";',
    "game/test/browser.test.ts": 'const { chromium } = await import("playwright-core");',
    "game/test/database.test.ts": `import { embedded } from "${storage.replaceAll("\\", "/")}";`,
  };
  for (const [file, code] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
  }
  expect(quickTestFiles(root).sort()).toEqual(["game/test/deep/rules.test.ts", "game/test/types.test.ts"]);
});
