import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { flushFolder, flushTree, MEGABYTE, requireRoom } from "../../host/disk.ts";

const NEW_WORLD_BYTES = 64 * MEGABYTE;
const RENAME_TRIES = 20;
const RENAME_PAUSE_MS = 250;
const LOG_FILE = /^[0-9A-F]{24}$/;

/**
 * Makes the database if there is none, and stores all of it. Postgres takes it that the files of a clean stop are on
 * the disk, which is untrue of a folder that has just been copied, or was written by an engine that did not flush.
 */
export async function prepareFolder(folder: string): Promise<void> {
  if (existsSync(folder)) await flushTree(folder);
  else await createDatabase(folder);
  flushFolder(dirname(folder));
}

/** Built aside and then renamed, so that a first start cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await requireRoom(dirname(folder), NEW_WORLD_BYTES, "a new world");
  await (await PGlite.create(unfinished)).close();
  await flushTree(unfinished);
  await renameOnceFree(unfinished, folder);
}

/** Windows refuses to rename a folder while another program, such as a virus scanner, has one of its files open. */
async function renameOnceFree(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (tries === RENAME_TRIES) throw error;
      await sleep(RENAME_PAUSE_MS);
    }
  }
}

/** With its usual settings, Postgres keeps up to a gigabyte of old log files for later use, and never removes them. */
export async function removeSpareLogFiles(db: PGlite, folder: string): Promise<void> {
  const { rows } = await db.query<{ name: string }>("select pg_walfile_name(pg_current_wal_insert_lsn()) as name");
  const logFolder = join(folder, "pg_wal");
  const isSpare = (file: string): boolean => LOG_FILE.test(file) && rows.some(({ name }) => file > name);
  for (const file of (await readdir(logFolder)).filter(isSpare)) await rm(join(logFolder, file));
}
