import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findPostgres } from "../../../tools/staging/cluster.ts";
import { openDatabase } from "../../src/db/open.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { runCommand } from "../support/server.ts";
import { hasPostgres, newFolder, queryPostgres, realPostgres } from "../support/storage.ts";

const textOf = (path) => readFileSync(packageFile(path), "utf8");

it("has every setting on the hosting page, and passes it to the game's container", () => {
  const names = textOf("server/src/host/settings.ts").match(/(?<=^ +)[A-Z_]+(?=: )/gm);
  expect(names).toContain("TIME_SCALE");
  expect(names.filter((name) => !textOf("docs/hosts/hosting.md").includes(`| \`${name}\``))).toEqual([]);
  const notPassed = names.filter((name) => !textOf("docker-compose.yml").includes(`  ${name}: `));
  expect(notPassed.sort()).toEqual(["DATA_DIR", "HOST", "PORT"]);
});

it("checks .env as compose reads it, before any service takes a secret from it", async () => {
  const check = async (...lines) => {
    const folder = newFolder();
    writeFileSync(join(folder, ".env"), lines.join("\n"));
    const { exitCode, stderr } = await runCommand(["compose", "check"], {}, folder);
    expect(stderr).not.toContain("hush");
    return [exitCode, ...(stderr.match(/line \d: [A-Z_]+|[A-Z_]+ (must|in \.env)/g) ?? [])];
  };
  const outcomes = await Promise.all([
    check(
      textOf(".env.example"),
      "POSTGRES_PASSWORD='hush$hush#hush-hush' # Whole",
      "INVITE_CODES=hush-hush, hush-more",
    ),
    check("POSTGRES_PASSWORD=k$hush", 'ADMIN_TOKEN="k$hush"', "GRAFANA_PASSWORD=`hush`", "METRICS_TOKEN= # hush"),
    check("GRAFANA_PASSWORD=hush"),
    check("INVITE_CODE=hush-hush"),
  ]);
  expect(outcomes).toEqual([
    [0],
    [2, "line 1: POSTGRES_PASSWORD", "line 2: ADMIN_TOKEN", "line 3: GRAFANA_PASSWORD", "line 4: METRICS_TOKEN"],
    [2, "GRAFANA_PASSWORD must"],
    [2, "INVITE_CODE in .env"],
  ]);
  expect(textOf("docker-compose.yml")).toContain("command: [builazoo, compose, check]");
});

it.skipIf(!hasPostgres)(
  "gives Grafana a login to the dashboards' role alone, with the password of the day",
  async () => {
    const { DATABASE_URL } = await realPostgres();
    await (await openDatabase({ DATABASE_URL })).close();
    const makeLogin = (DASHBOARD_PASSWORD) =>
      spawnSync(join(findPostgres(), "psql"), [DATABASE_URL, "--file", packageFile("docker/dashboard-login.sql")], {
        env: { DASHBOARD_PASSWORD },
        encoding: "utf8",
      });
    const asGrafana = (password, query) =>
      queryPostgres(Object.assign(new URL(DATABASE_URL), { username: "grafana", password }).href, query);

    expect(makeLogin("")).toMatchObject({ status: 3, stderr: expect.stringContaining("Set DASHBOARD_PASSWORD") });
    for (const password of ["first", "it's $econd"])
      expect(makeLogin(password)).toMatchObject({ status: 0, stderr: "" });

    await expect(asGrafana("first", "select")).rejects.toThrow("password authentication failed");
    expect(await asGrafana("it's $econd", "select where pg_has_role('builazoo_dashboard', 'usage')")).toHaveLength(1);
    await expect(asGrafana("it's $econd", "table tokens")).rejects.toThrow("permission denied");
  },
);
