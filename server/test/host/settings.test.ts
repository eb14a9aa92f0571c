import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseSettings } from "../../src/host/settings.ts";
import { runCommand } from "../support/server.ts";
import { newFolder } from "../support/storage.ts";

describe("settings", () => {
  it("default to a private game with 30 bots, and count an empty value as unset", () => {
    expect(parseSettings({ PORT: " ", DATABASE_URL: "" })).toEqual({
      PORT: 2567,
      HOST: "127.0.0.1",
      DATA_DIR: "data",
      BOTS: 30,
      TIME_SCALE: 1,
      SHELTER: true,
      CLASHES: true,
      LOG_LEVEL: "info",
      SIGNUPS_PER_HOUR: 200,
      TRUST_PROXY: 0,
    });
  });

  it.each([
    ["PORT", "70000"],
    ["PORT", "0x50"],
    ["HOST", "my host"],
    ["BOTS", "-1"],
    ["BOTS", "2.5"],
    ["TIME_SCALE", "0"],
    ["TIME_SCALE", "fast"],
    ["DATABASE_URL", "mysql://zoo"],
    ["REDIS_URL", "localhost:6379"],
    ["REDIS_URL", "redis://without-a-database-url"],
    ["PUBLIC_ADDRESS", "my host"],
    ["SHELTER", "perhaps"],
    ["TRUST_PROXY", "everyone"],
  ])("name %s when it is %s", (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
  });
});

describe("the .env file", () => {
  /** With no world in it, the audit's complaint shows which DATA_DIR was read. */
  async function complaintWith(contents, environment = {}) {
    const folder = newFolder();
    writeFileSync(join(folder, ".env"), contents);
    return (await runCommand(["audit"], environment, folder)).stderr;
  }

  it("is read as an editor on Windows saves it", async () => {
    expect(await complaintWith('\uFEFFDATA_DIR="my zoo"\r\n# A comment\r\nBOTS=3\r\n')).toContain("my zoo.");
  });

  it("is read in UTF-16, and past a line of spaces", async () => {
    expect(await complaintWith(Buffer.from("\uFEFFBOTS=3\n  \nDATA_DIR=été", "utf16le"))).toContain("été.");
  });

  it("gives way to the environment", async () => {
    expect(await complaintWith("DATA_DIR=from-file", { DATA_DIR: "from-environment" })).toContain("from-environment");
  });

  it("stops the program at a bad value", async () => {
    expect(await complaintWith("BOTS=many")).toBe("builazoo: BOTS must be a whole number from 0 to 500.\n");
  });
});
