import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";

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

/** Each gives the settings that name an empty database. */
export async function embedded() {
  return { DATA_DIR: newFolder() };
}

export async function realPostgres() {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(postgresUrl, `create database ${name}`);
  return { DATABASE_URL: postgresUrl.replace(/postgres$/, name) };
}

/** For what holds on either database. The real one is quicker to set up. */
export const anyDatabase = hasPostgres ? realPostgres : embedded;

export async function queryPostgres(connectionString, text, values = []) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
