import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";
import { postgresFolder } from "../../src/db/embedded/data-dir.ts";

const postgresUrl = inject("postgresUrl");

export const hasPostgres = postgresUrl !== null;

const cleanUps = [];

/** Undone, last first, once the file's tests are over. */
export function atTheEnd(cleanUp) {
  cleanUps.unshift(cleanUp);
}

export async function cleanUpAll() {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
}

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "builazoo-test-"));
  atTheEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// Each of these gives the settings that name a new database. The first is only a folder, for tests of a first start,
// which takes seconds. The next three are empty, for tests of migrations and restores. The others are migrated and hold
// no world, which is the quickest.

export async function embedded() {
  return { DATA_DIR: newFolder() };
}

export function realPostgres() {
  return copyOf("template0");
}

export function emptyEmbedded() {
  return copyOfEmbedded("empty", async () => {
    // Not at the top: every test file loads this one, and most need no database.
    const { startEngine } = await import("../../src/db/embedded/engine.ts");
    const location = await embedded();
    await (await startEngine(postgresFolder(location.DATA_DIR))).stop();
    return location;
  });
}

export const emptyDatabase = hasPostgres ? realPostgres : emptyEmbedded;

export function migratedEmbedded() {
  return copyOfEmbedded("migrated", async () => {
    const { openDatabase } = await import("../../src/db/open.ts");
    const location = await emptyEmbedded();
    await (await openDatabase(location)).close();
    return location;
  });
}

export function migratedPostgres() {
  return copyOf("migrated");
}

/** For what holds on either database. The real one is quicker to set up. */
export const anyDatabase = hasPostgres ? migratedPostgres : migratedEmbedded;

async function copyOf(template) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(postgresUrl, `create database ${name} template ${template}`);
  // Left to the end, a gigabyte of them would be written to the disk and then removed while all else waits.
  atTheEnd(() => queryPostgres(postgresUrl, `drop database if exists ${name} with (force)`));
  return { DATABASE_URL: postgresUrl.replace(/postgres$/, name) };
}

/** The template is made by the first test that needs it, and renamed into place as another worker may be making it too. */
async function copyOfEmbedded(name, makeOriginal) {
  const template = join(inject("sharedFolder"), name);
  if (!existsSync(template)) {
    await rename(postgresFolder((await makeOriginal()).DATA_DIR), template).catch((error) => {
      if (!existsSync(template)) throw error;
    });
  }
  const DATA_DIR = newFolder();
  cpSync(template, postgresFolder(DATA_DIR), { recursive: true });
  return { DATA_DIR };
}

export async function queryPostgres(connectionString, text, values = []) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
