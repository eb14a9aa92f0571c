import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { log } from "../../src/host/log.ts";
import { parseSettings, readEnvFile, SETTING_NAMES, settingsFrom } from "../../src/host/settings.ts";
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
      PUSH_NOTICES: true,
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
    ["ADMIN_TOKEN", "fifteen-letters"],
    ["METRICS_TOKEN", "k"],
    ["DATABASE_URL", "postgres://zoo:12#34@127.0.0.1/zoo"],
    ["DATABASE_URL", "postgres://zoo:12/34@127.0.0.1/zoo"],
    ["REDIS_URL", "redis://zoo:12?34@127.0.0.1"],
  ])("name %s when it is %s", (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
  });

  it("take a level of logging in capitals", () => {
    expect(parseSettings({ LOG_LEVEL: "WARN" }).LOG_LEVEL).toBe("warn");
  });

  it("refuse an invite code that could be guessed, without quoting any", () => {
    expect(() => parseSettings({ INVITE_CODES: "otter-7731,panda,okapi" })).toThrow(
      /^INVITE_CODES must hold codes of at least 8 characters, or they could be guessed.$/,
    );
  });

  it.each(["postgres://zoo:12%2334@db:5432/zoo", "postgres://db:5432/zoo?user=me@db", "postgres:///zoo?host=/run"])(
    "take the address %s",
    (DATABASE_URL) => expect(parseSettings({ DATABASE_URL })).toMatchObject({ DATABASE_URL }),
  );

  it("keep the file's invite codes when the environment's are empty", () => {
    expect(settingsFrom({ INVITE_CODES: "otter-7731" }, { INVITE_CODES: "" }).INVITE_CODES).toEqual(["otter-7731"]);
  });
});

describe("a misspelt setting", () => {
  it.each(["INVITE_CODE", "invite_codes", "INVITECODES", "INVTIE_CODE", "INVITATION_CODES", "INVITES"])(
    "is named when it is %s, in the file and in the environment",
    (name) => {
      const given = { [name]: "otter-7731" };
      expect(() => settingsFrom(given, {})).toThrow(`${name} in .env is not a setting. Rename it to INVITE_CODES`);
      expect(() => settingsFrom({}, given)).toThrow(`${name} in the environment is not a setting`);
    },
  );

  it.each(SETTING_NAMES)("is named when it is %s with two letters swapped", (name) => {
    const swapped = name[0] + name[2] + name[1] + name.slice(3);
    expect(() => settingsFrom({ [swapped]: "1" }, {})).toThrow(`Rename it to ${name},`);
  });

  it("is not one of other programs' variables, nor one beside the real setting", () => {
    const names = `HOME HOSTNAME HOSTTYPE SHELL POST SORT ROOT GHOST PGPORT PGHOST PGDATA DATABASE_USER DATABASE_SSL
      METABASE_URL REDIS_PORT ADMIN_EMAIL GITHUB_TOKEN BOT_TOKEN HTTP_PROXY INVITE_URL GRAFANA_PORT BUILAZOO_PORT`;
    const others = Object.fromEntries(names.split(/\s+/).map((name) => [name, "1"]));
    expect(settingsFrom(others, others)).toEqual(parseSettings({}));
    expect(settingsFrom({ BOT: "1", BOTS: "2", INVITE_CODE: "" }, {}).BOTS).toBe(2);
  });

  it("only gets a warning where another program may have set it", () => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    expect(settingsFrom({}, { LOGLEVEL: "debug" }).LOG_LEVEL).toBe("info");
    expect(warn.mock.calls).toEqual([["LOGLEVEL in the environment is ignored. The setting is LOG_LEVEL"]]);
    warn.mockRestore();
  });

  it("keeps the game from starting", async () => {
    const { exitCode, stderr } = await runCommand(["serve"], { INVITE_CODE: "otter-7731", PORT: "0" });
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^builazoo: INVITE_CODE .* INVITE_CODES[^7]*$/)]);
  });
});

describe("a line of .env", () => {
  const path = join(newFolder(), ".env");
  const read = (contents) => {
    writeFileSync(path, contents);
    return readEnvFile(path);
  };

  it.each([
    ["ADMIN_TOKEN=k#9fJ2pQ7xLm4Rt8", "line 1: ADMIN_TOKEN would be cut at its #"],
    ["\nMETRICS_TOKEN=long-enough-before#9fJ2", "line 2: METRICS_TOKEN would be cut"],
    ["INVITE_CODES=#9fJ2pQ7x", "INVITE_CODES would be cut"],
    ["INVITE_CODES=otter-7731, #9fJ2pQ7x", "INVITE_CODES would be cut"],
    ["DATABASE_URL=postgres://zoo:k#9fJ2@db/zoo", "DATABASE_URL would be cut"],
    ["DATA_DIR=zoo#9fJ2", "DATA_DIR would be cut"],
    ['ADMIN_TOKEN="k"#9fJ2"', "ADMIN_TOKEN would be cut"],
    ['ADMIN_TOKEN="k9fJ2', "ADMIN_TOKEN has a quote"],
    ['DATA_DIR="C:\\new9fJ2"', "DATA_DIR would be changed by its backslash"],
    ["ADMIN_TOKEN=wrapped-by-an-editor\n9fJ2", "line 2: this is not of the form NAME=value"],
    ["INVITE_CODES 9fJ2pQ7x", "line 1: this is not of the form"],
    ["set INVITE_CODES=9fJ2pQ7x", "line 1: this is not of the form"],
    ["INVITE_CODES=9fJ2pQ7x\nINVITE_CODES=", "line 1: INVITE_CODES would be lost"],
    ['OTHER="open\nINVITE_CODES=9fJ2pQ7x\nLAST=closed"', "line 2: INVITE_CODES would be lost"],
  ])("is refused, and not quoted, in %j", async (contents, fault) => {
    const { message } = await read(contents).catch((error) => error);
    expect(message).toContain(fault);
    expect(message).not.toContain("9fJ2");
  });

  it.each([
    "ADMIN_TOKEN='k#9f$J2'",
    'export ADMIN_TOKEN = "k#9f$J2"  # For /admin',
    "ADMIN_TOKEN=\nBOTS=3 #few\nADMIN_TOKEN='k#9f$J2'",
    'OTHER=a#b\nOTHER_KEY="-----BEGIN KEY-----\nab/cd\n-----END KEY-----"\nADMIN_TOKEN: `k#9f$J2`',
  ])("is read whole in %j", async (contents) => {
    expect(await read(contents)).toMatchObject({ ADMIN_TOKEN: "k#9f$J2" });
  });

  it("gives a secret whole or not at all", async () => {
    const secrets = fc.string({ unit: fc.constantFrom(..."an#$\\='\"`:"), minLength: 1 });
    const property = fc.asyncProperty(secrets, fc.constantFrom("", "'", '"'), async (secret, quote) => {
      const written = quote + secret + quote;
      const found = await read(`ADMIN_TOKEN=${written}\n`).catch(() => undefined);
      if (found) expect([written, written.replace(/^(['"`])(.*)\1$/, "$2")]).toContain(found.ADMIN_TOKEN);
      else expect(written).not.toMatch(/^[an$=:]+$|^'[^'\\]*'$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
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
