import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { beforeAll, describe, expect, it } from "vitest";
import { EFFECTS } from "../../src/audio/effects.ts";
import { hasChromium, openPage, PHONE } from "../browser/player.ts";
import { serveStudio } from "./page.ts";

const AUDIBLE = 0.02;
const UNCLIPPED = 0.9;
const ADULT = { isBaby: false, isDistant: false };

let url;

const play = (effect) => ["play", effect];
const cry = (species, options) => ["cry", species, { ...ADULT, ...options }];
const ambience = (place, isNight, season) => ["setAmbience", { place, isNight, season }];

/** Renders each list of cues to a buffer of its own. */
async function measureEach(page, seconds, takes, seed) {
  const measured = await page.evaluate(
    async ([seconds, takes, seed]) =>
      JSON.stringify(await Promise.all(takes.map((cues) => measure(seconds, cues, seed)))),
    [seconds, takes, seed],
  );
  return JSON.parse(measured);
}

function expectClean({ loudness, peak }, name, least = AUDIBLE) {
  expect(loudness, name).toBeGreaterThan(least);
  expect(peak, name).toBeLessThan(UNCLIPPED);
}

/** From 0, for the same rhythm at the same pitch, to 1, for nothing in common. Overall loudness does not count. */
function difference(one, other) {
  let shared = 0;
  let total = 0;
  for (let frame = 0; frame < Math.max(one.frames.length, other.frames.length); frame++) {
    const levels = [one, other].map(({ frames, loudness }) => (frames[frame]?.level ?? 0) / loudness);
    const octaves = Math.abs(Math.log2(one.frames[frame]?.pitch / other.frames[frame]?.pitch)) || 0;
    shared += Math.min(...levels) * Math.max(0, 1 - octaves);
    total += Math.max(...levels);
  }
  return 1 - shared / total;
}

/** A fresh page that lists its audio contexts, and counts the tones and winds that it starts. */
async function openWatchedPage(device) {
  const page = await openPage("about:blank", device);
  await page.addInitScript(() => {
    Object.assign(globalThis, { contexts: [], starts: 0, winds: 0 });
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    globalThis.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start(at) {
        winds++;
        super.start(at);
      }
    };
    globalThis.OscillatorNode = class extends OscillatorNode {
      start(at) {
        starts++;
        super.start(at);
      }
    };
  });
  await page.goto(url);
  return page;
}

const statesOf = (page) => page.evaluate(() => contexts.map((context) => context.state));
const settingsOf = (page) => page.evaluate(() => [sound.volume.value, sound.isMuted.value]);

function startsOfCoins(page) {
  return page.evaluate(() => {
    const before = starts;
    sound.play("coins");
    return starts - before;
  });
}

function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

describe.skipIf(!hasChromium)("sound", () => {
  beforeAll(async () => {
    url = await serveStudio();
  });

  it("renders every effect neither silent nor clipped, and none twice as loud as another", async () => {
    const names = Object.keys(EFFECTS);
    const effects = await measureEach(
      await openPage(url),
      2,
      names.map((name) => [play(name)]),
    );

    for (const [index, name] of names.entries()) expectClean(effects[index], name);
    const loudnesses = effects.map((effect) => effect.loudness);
    expect(Math.max(...loudnesses) / Math.min(...loudnesses)).toBeLessThan(2);
  });

  it("gives each species a quiet cry of its own, higher and shorter in a baby, and faint from afar", async () => {
    const page = await openPage(url);
    const adults = await measureEach(
      page,
      2.25,
      SPECIES_IDS.map((species) => [cry(species)]),
    );
    const babies = await measureEach(
      page,
      1.75,
      SPECIES_IDS.map((species) => [cry(species, { isBaby: true })]),
    );
    const [coins, near, far] = await measureEach(page, 1, [
      [play("coins")],
      [cry("fox")],
      [cry("fox", { isDistant: true })],
    ]);

    for (const [index, species] of SPECIES_IDS.entries()) {
      const [adult, baby] = [adults[index], babies[index]];
      expectClean(adult, species);
      expectClean(baby, `baby ${species}`);
      expect(Math.max(adult.loudness, baby.loudness), species).toBeLessThan(0.7 * coins.loudness);
      expect(baby.pitch / adult.pitch, species).toBeGreaterThan(1.1);
      expect(baby.frames.length, species).toBeLessThan(adult.frames.length);
      const twins = SPECIES_IDS.filter((_, other) => difference(adult, adults[other]) < 0.2);
      expect(twins).toEqual([species]);
    }
    expectClean(far, "distant fox", AUDIBLE / 2);
    expect(far.loudness).toBeLessThan(near.loudness / 3);
  });

  it("blows harder in winter, and adds birds or crickets in the zoo but not on the map", async () => {
    const scenes = [
      ambience("zoo", false, "spring"),
      ambience("zoo", true, "summer"),
      ambience("zoo", false, "autumn"),
      ambience("zoo", true, "winter"),
      ambience("map", false, "spring"),
    ];
    const takes = await measureEach(
      await openPage(url),
      8,
      scenes.map((scene) => [scene]),
      1,
    );
    const [day, night, , winter, map] = takes;
    const hasSong = ({ frames }) => frames.some((frame) => frame.pitch > 1500);

    for (const [index, take] of takes.entries()) expectClean(take, JSON.stringify(scenes[index]), AUDIBLE / 4);
    expect([day, night, winter, map].map(hasSong)).toEqual([true, true, false, false]);
    expect(winter.loudness).toBeGreaterThan(1.3 * map.loudness);
  });

  it("plays fifty meals as one, and does not clip when everything sounds at once", async () => {
    const everything = [
      ambience("zoo", false, "winter"),
      ...Object.keys(EFFECTS).map(play),
      ...SPECIES_IDS.flatMap((species) => [cry(species), cry(species, { isDistant: true })]),
    ];
    const takes = [[play("eat")], Array(50).fill(play("eat")), everything];
    const [one, fifty, din] = await measureEach(await openPage(url), 2, takes);

    expect(fifty.peak).toBeCloseTo(one.peak, 3);
    expectClean(din, "everything");
  });

  it("remembers volume and mute, and falls back from bad stored values", async () => {
    const page = await openPage(url);
    await page.evaluate(() => {
      sound.setVolume(0.25);
      sound.setMuted(true);
    });
    await page.reload();
    expect(await settingsOf(page)).toEqual([0.25, true]);

    await page.evaluate(() => Object.assign(localStorage, { "builazoo.volume": "7", "builazoo.muted": "maybe" }));
    await page.reload();
    expect(await settingsOf(page)).toEqual([0.6, false]);
  });

  it("waits for a gesture, starts an ambience once, and keeps no sounds for later while muted or hidden", async () => {
    const page = await openWatchedPage(PHONE);
    const logged = [];
    page.on("console", (line) => logged.push(line.text()));
    await page.keyboard.press("Escape");
    expect(await statesOf(page)).toEqual([]);
    const showMap = () =>
      page.evaluate(() => {
        sound.setAmbience({ place: "map", isNight: false, season: "spring" });
        return winds;
      });
    expect(await showMap()).toBe(0);
    await page.touchscreen.tap(50, 50);
    expect([await showMap(), await showMap()]).toEqual([2, 2]);

    const setMuted = (page, isMuted) => page.evaluate((value) => sound.setMuted(value), isMuted);
    for (const setSilent of [setMuted, setHidden]) {
      await expect.poll(() => statesOf(page)).toEqual(["running"]);
      expect(await startsOfCoins(page)).toBe(EFFECTS.coins.length);
      await setSilent(page, true);
      await expect.poll(() => statesOf(page)).toEqual(["suspended"]);
      expect(await startsOfCoins(page)).toBe(0);
      await setSilent(page, false);
    }
    expect(logged).toEqual([]);
  });

  it("does nothing where Web Audio is missing", async () => {
    const page = await openPage("about:blank");
    await page.addInitScript(() => delete globalThis.AudioContext);
    await page.goto(url);
    await page.mouse.click(50, 50);
    const useAll = page.evaluate((options) => {
      sound.setAmbience({ place: "zoo", isNight: false, season: "spring" });
      sound.play("eat");
      sound.cry("lion", options);
    }, ADULT);

    await expect(useAll).resolves.toBeUndefined();
  });
});
