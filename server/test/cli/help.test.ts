import { expect, it } from "vitest";
import { runCommand } from "../support/server.ts";

/** The command and all those under it, each having explained itself. */
async function explained(path) {
  const { exitCode, stdout, stderr } = await runCommand([...path, "--help"], {
    BOTS: "a setting that help never reads",
  });
  expect([exitCode, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(new RegExp(`^Usage: ${["builazoo", ...path].join(" ")} .*\\n\\n(?!Options|Arguments)\\w+ `));

  const listed = [...(stdout.split("Commands:")[1] ?? "").matchAll(/^ {2}(?!help)([a-z]+)/gm)];
  const under = await Promise.all(listed.map(([, name]) => explained([...path, name])));
  return [path.join(" "), ...under.flat()];
}

it("has --help for every command", async () => {
  expect(await explained([])).toEqual(
    expect.arrayContaining(["serve", "audit", "sql", "backup", "restore", "simulate"]),
  );
});
