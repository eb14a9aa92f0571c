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

// Each of these gives the settings that name a new database. The first three are empty, for tests of a first start, of
// migrations and of restores. The others are copies of one that is migrated and holds no world, which is quicker.

export async function embedded() {
  return { DATA_DIR: newFolder() };
}

export function realPostgres() {
  return copyOf("template0");
}

export const emptyDatabase = hasPostgres ? realPostgres : embedded;

export async function migratedEmbedded() {
  const template = join(inject("sharedFolder"), "migrated");
  if (!existsSync(template)) await makeTemplate(template);
  const DATA_DIR = newFolder();
  cpSync(template, postgresFolder(DATA_DIR), { recursive: true });
  return { DATA_DIR };
}

export function migratedPostgres() {
  return copyOf("migrated");
}

/** For what holds on either database. The real one is quicker to set up. */
export const anyDatabase = hasPostgres ? migratedPostgres : migratedEmbedded;

async function copyOf(template) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(postgresUrl, `create database ${name} template ${template}`);
  return { DATABASE_URL: postgresUrl.replace(/postgres$/, name) };
}

/** Made by the first test that needs it, and renamed into place since another worker may be making it too. */
async function makeTemplate(template) {
  // Not at the top: every test file loads this one, and most need no database.
  const { openDatabase } = await import("../../src/db/open.ts");
  const { DATA_DIR } = await embedded();
  await (await openDatabase({ DATA_DIR })).close();
  await rename(postgresFolder(DATA_DIR), template).catch((error) => {
    if (!existsSync(template)) throw error;
  });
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
