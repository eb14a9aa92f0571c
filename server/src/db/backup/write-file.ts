import { randomUUID } from "node:crypto";
import { createWriteStream, lstatSync } from "node:fs";
import { link, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { flushFolder } from "../../host/disk.ts";
import { HostError } from "../../host/host-error.ts";

/** It holds the world's seed and the players' password hashes. */
const OWNER_ONLY = 0o600;

export function refuseExisting(file: string): void {
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new HostError(`${file} already exists. Choose another name, or remove it first.`);
  }
}

/** The file gets its name only once all of it is on the disk. */
export async function writeBackup(file: string, text: AsyncIterable<string>, signal: AbortSignal): Promise<void> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}.unfinished`;
  const output = createWriteStream(unfinished, { flags: "wx", mode: OWNER_ONLY, flush: true });
  const closed = new Promise<void>((done) => output.on("close", done));
  try {
    await pipeline(text, createGzip(), output, { signal });
    // Unlike a rename, a link never replaces a file. Some disks have no links.
    await link(unfinished, file).catch(() => {
      refuseExisting(file);
      return rename(unfinished, file);
    });
    flushFolder(dirname(file));
  } finally {
    await closed;
    await rm(unfinished, { force: true });
  }
}
