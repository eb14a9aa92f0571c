import { once } from "node:events";
import { createServer } from "node:net";

/** Whatever a test starts is ended after this, even if the test hangs. */
export const LONGEST_LIFE_MS = 20 * 60 * 1000;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

/** Resolves with the match, or fails with all that the process said if it ends first. */
export function untilPrinted(child, pattern) {
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (chunk) => {
      output += chunk;
      const match = pattern.exec(output);
      if (match) resolve(match);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("close", () => reject(new Error(`The process ended before it printed ${pattern}:\n${output}`)));
  });
}
