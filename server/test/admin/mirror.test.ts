import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Mirror } from "../../src/db/embedded/mirror.ts";
import { newFolder } from "../support/storage.ts";

it("copies again only the files that may have changed, and removes those that have gone", async () => {
  const [source, target] = [newFolder(), newFolder()];
  const write = (folder, name, text, seconds) => {
    writeFileSync(join(folder, "base", name), text);
    if (seconds) utimesSync(join(folder, "base", name), seconds, seconds);
  };
  const recently = Math.floor(Date.now() / 1000) + 3600;
  mkdirSync(join(source, "base"));
  for (const name of ["still", "changed", "gone"]) write(source, name, "old", 1000);
  write(source, "same-date", "old", recently);
  const mirror = new Mirror(source, target);
  await mirror.update();

  write(target, "still", "not copied again");
  write(source, "changed", "new");
  write(source, "added", "new");
  write(source, "same-date", "new", recently);
  rmSync(join(source, "base/gone"));
  await mirror.update();

  const files = readdirSync(join(target, "base")).map((name) => [
    name,
    readFileSync(join(target, "base", name), "utf8"),
  ]);
  expect(Object.fromEntries(files)).toEqual({
    still: "not copied again",
    changed: "new",
    added: "new",
    "same-date": "new",
  });
});
