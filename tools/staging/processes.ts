import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

/** Whatever a test or a tool starts is ended after this, even if that hangs. */
export const LONGEST_LIFE_MS = 30 * 60 * 1000;

/** On the path, or where Debian puts servers, which is on the path of root alone. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((done) => probe.close(done));
  return port;
}

/** Resolves with the match, or fails with all that the process said if it ends first. */
export function untilPrinted(child: ChildProcessWithoutNullStreams, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = "";
    let match: RegExpExecArray | null = null;
    const read = (chunk: Buffer): void => {
      // The pipes are still drained after the match, or a talkative process would block.
      if (match) return;
      output += chunk;
      match = pattern.exec(output);
      if (match) resolve(match);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("close", () => reject(new Error(`The process ended before it printed ${pattern}:\n${output}`)));
  });
}
