import { createReadStream } from "node:fs";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { HostError } from "./host-error.ts";
import { decodeText, splitLines } from "./text.ts";

const LARGEST_FILE_MB = 64;

/** Reads JSON that a person saved, from a file or from "-" for standard input. */
export async function readJsonFile(path: string): Promise<unknown> {
  const text = await decodeText(await readBytes(path), path);
  if (text.trim() === "") throw new HostError(`${path} is empty.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new HostError(`${path} is not valid JSON${describeFault(text)}.`);
  }
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new HostError(`${path} cannot be read: ${error instanceof Error ? error.message : error}.`);
  }
  return Buffer.concat(chunks);
}

/** `JSON.parse` does not always say where it gave up, so a parser that does is asked. */
function describeFault(text: string): string {
  const faults: ParseError[] = [];
  try {
    parse(text, faults, { disallowComments: true });
  } catch {
    // It is recursive, and absurd nesting overflows it. What it found until then is still good.
  }
  const [fault] = faults;
  if (!fault) return "";
  const lines = splitLines(text.slice(0, fault.offset));
  const problem = printParseErrorCode(fault.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return `: ${problem} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
