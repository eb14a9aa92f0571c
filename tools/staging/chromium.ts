import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const STAY_OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell has no windows to draw, so it is the quickest.
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return [process.env.CHROMIUM_PATH ?? "", ...onPath, MAC_CHROME].find(existsSync);
}

export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath, args: [...STAY_OFFLINE, ...flags] });
}

/** Options for a browser that remembers a zoo. `guest` is JSON. */
export function remembering(origin: string, guest: string): BrowserContextOptions {
  return {
    storageState: { cookies: [], origins: [{ origin, localStorage: [{ name: "builazoo.guest", value: guest }] }] },
  };
}
