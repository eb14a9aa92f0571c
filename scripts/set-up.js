// Makes a checkout ready to run. It is plain JavaScript because it runs before anything is installed.
import { buildIfNeeded } from "./set-up/build.js";
import { installIfNeeded } from "./set-up/install.js";
import { inTurn } from "./set-up/turn.js";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

try {
  // Vite's own failure on these would not name the cause.
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    throw new Error(`the build needs Node 20.19, or 22.12 or later, and this is Node ${process.versions.node}.`);
  }
  await inTurn(() => {
    installIfNeeded();
    buildIfNeeded("server");
    buildIfNeeded("client");
  });
} catch (error) {
  console.error(`Set-up failed: ${error instanceof Error ? error.message : error}`);
  process.exit(2);
}
