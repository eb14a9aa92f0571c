import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { z } from "zod";
import { HostError } from "../../host/host-error.ts";
import { describeFailure } from "../../host/log.ts";
import { migrationNames } from "../migrate.ts";
import { BATCH_LENGTH, FORMAT_VERSION, Header, Mark, Signature } from "./format.ts";

/** Far above the fullest zoo. It keeps a file with no lines from filling the memory. */
const LONGEST_LINE = 16_000_000;

/** `json` is a list of rows of the last table named. */
export type Entry = Mark | { readonly kind: "rows"; readonly json: string };

/** Reads the file through, so that a bad one is refused before any database is touched. */
export async function checkBackup(file: string): Promise<Header> {
  const header = await readHeader(file);
  for await (const _entry of readEntries(file));
  return header;
}

async function readHeader(file: string): Promise<Header> {
  const found = await stat(file).catch((error: unknown) => refuseUnreadable(file, error));
  if (!found.isFile()) throw new HostError(`${file} is not a file.`);
  if (found.size === 0) throw new HostError(`${file} is empty.`);

  for await (const line of readLines(file)) {
    const signature = parseLine(Signature, line);
    if (!signature) break;
    if (signature.version > FORMAT_VERSION) throw newer(file, `format ${signature.version}`);
    const header = parseLine(Header, line);
    if (!header) throw damaged(file, "its first line cannot be read");
    if (!migrationNames().includes(header.migration)) throw newer(file, `migration ${header.migration}`);
    return header;
  }
  throw foreign(file);
}

/** All that follows the header. It throws, at the latest, in place of ending. */
export async function* readEntries(file: string): AsyncGenerator<Entry> {
  let lineNumber = 0;
  let rows = 0;
  let batch = "";
  let last: Mark | undefined;
  for await (const line of readLines(file)) {
    if (++lineNumber === 1) continue;
    const isRow = last?.kind === "table" && line.startsWith("[");
    if (batch !== "" && (!isRow || batch.length >= BATCH_LENGTH)) {
      yield { kind: "rows", json: `[${batch}]` };
      batch = "";
    }
    if (isRow) {
      batch += batch === "" ? line : `,${line}`;
      rows++;
      continue;
    }
    last = last?.kind === "end" ? undefined : parseLine(Mark, line);
    if (!last) throw damaged(file, `line ${lineNumber} cannot be read`);
    yield last;
  }
  if (last?.kind !== "end") throw damaged(file, "it is cut short");
  if (last.rows !== rows) throw damaged(file, `it has ${rows} rows, and should have ${last.rows}`);
}

/** Not with `readline`, which also ends a line at characters that a player's text can hold. */
async function* readLines(file: string): AsyncGenerator<string> {
  const text: AsyncIterable<string> = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let rest = "";
  try {
    for await (const chunk of text) {
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      yield* lines;
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    refuseUnreadable(file, error);
  }
  if (rest !== "") yield rest;
}

function parseLine<Parsed>(schema: z.ZodType<Parsed>, line: string): Parsed | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function refuseUnreadable(file: string, error: unknown): never {
  const { code, message } = describeFailure(error);
  if (message === "incorrect header check") throw foreign(file);
  if (code === "Z_BUF_ERROR") throw damaged(file, "it is cut short");
  if (code?.startsWith("Z_")) throw damaged(file, message);
  throw new HostError(`${file} cannot be read: ${message}.`);
}

function foreign(file: string): HostError {
  return new HostError(`${file} is not a Builazoo backup. Give the gzipped file as \`builazoo backup\` wrote it.`);
}

function newer(file: string, sign: string): HostError {
  return new HostError(`${file} was written by a newer Builazoo (${sign}). Upgrade the program to restore it.`);
}

export function damaged(file: string, how: string): HostError {
  return new HostError(`${file} is damaged: ${how}.`);
}
