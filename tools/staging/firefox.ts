import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "./processes.ts";

/** With no name resolved and no proxy, it reaches only the addresses that a test spells out. */
const STAY_OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};

/** Each of these would start another process, or load a page that nobody looks at. */
const START_LESS = {
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
  "browser.preonboarding.enabled": false,
  "extensions.webextensions.remote": false,
  "network.process.enabled": false,
};

/** Without a graphics card, 60 frames a second would take most of the machine. */
const DRAW_LESS = { "layout.frame_rate": 15 };

export function findFirefox(): string | undefined {
  return findProgram("firefox-esr") ?? findProgram("firefox");
}

/** Steered by Puppeteer, since Playwright needs commands of WebDriver BiDi that Debian's Firefox lacks. */
export function launchFirefox(): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("Firefox was not found. Install it.");
  const extraPrefsFirefox = { ...STAY_OFFLINE, ...START_LESS, ...DRAW_LESS, "intl.accept_languages": "en-GB" };
  return launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
  });
}
