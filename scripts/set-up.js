// Makes a checkout ready to run. It is plain JavaScript because it runs before anything is installed.
import { buildIfNeeded } from "./set-up/build.js";
import { installIfNeeded } from "./set-up/install.js";
import { inTurn } from "./set-up/turn.js";

try {
  await inTurn(() => {
    installIfNeeded();
    buildIfNeeded("server");
    buildIfNeeded("client");
  });
} catch (error) {
  console.error(`Set-up failed: ${error instanceof Error ? error.message : error}`);
  process.exit(2);
}
