// npm runs this after it installs a checkout and before it packs one, which is how an install from git gets built.
import { existsSync } from "node:fs";
import { INSTALLING } from "./set-up/install.js";
import { inRoot } from "./set-up/root.js";

const { NODE_ENV, npm_command = "" } = process.env;
const isPacking = ["pack", "publish"].includes(npm_command);
// npm sets NODE_ENV for `--omit=dev`. Whoever asks for that does not want the build tools brought back.
const omitsTools = NODE_ENV === "production" && !isPacking && !existsSync(inRoot("node_modules/vite"));

if (!process.env[INSTALLING] && !omitsTools) await import("./set-up.js");
