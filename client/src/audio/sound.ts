import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { computed, effect, signal } from "@preact/signals";
import { z } from "zod";
import { stored } from "../browser/stored.ts";
import { clamp } from "../numbers.ts";
import type { CryOptions } from "./cries.ts";
import type { Effect } from "./effects.ts";
import { Mixer } from "./mixer.ts";
import type { Ambience } from "./soundscape.ts";
import { speakers, wake } from "./speakers.ts";

export type { Ambience, Effect };

const DEFAULT_VOLUME = 0.6;
const COMPOSE_EVERY_MS = 1000;
const COMPOSE_AHEAD_SECONDS = 2;
const FADE_OUT_MS = 150;

const storedVolume = stored("builazoo.volume", z.number().min(0).max(1));
const storedMute = stored("builazoo.muted", z.boolean());
const volume = computed(() => storedVolume.current.value ?? DEFAULT_VOLUME);
const isMuted = computed(() => storedMute.current.value ?? false);
const isVisible = signal(!document.hidden);
const isWanted = computed(() => isVisible.value && !isMuted.value && volume.value > 0);
const ambience = signal<Ambience | undefined>(undefined);
const context = speakers(isWanted);

let mixer: Mixer | undefined;

document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});

// Each spell of sound has a mixer of its own, so that nothing of the last spell is heard on return.
effect(() => (context.value && isWanted.value ? startMixing(context.value) : undefined));

export const sound = {
  volume,
  isMuted,

  setVolume(next: number): void {
    if (!Number.isNaN(next)) storedVolume.set(clamp(next, 0, 1));
  },

  setMuted(next: boolean): void {
    storedMute.set(next);
  },

  play(name: Effect): void {
    runningMixer()?.play(name);
  },

  cry(species: SpeciesId, options: CryOptions): void {
    runningMixer()?.cry(species, options);
  },

  setAmbience(next: Ambience | undefined): void {
    const last = ambience.peek();
    if (next?.place !== last?.place || next?.isNight !== last?.isNight || next?.season !== last?.season) {
      ambience.value = next;
    }
  },
};

/** A context that is not running would keep its sounds for later. */
function runningMixer(): Mixer | undefined {
  return context.peek()?.state === "running" ? mixer : undefined;
}

/** Returns the way to stop. */
function startMixing(live: AudioContext): () => void {
  const started = new Mixer(live, Math.random);
  const compose = (): void => started.composeAhead(COMPOSE_AHEAD_SECONDS);
  const composing = setInterval(compose, COMPOSE_EVERY_MS);
  const unsubscribes = [
    volume.subscribe((next) => started.setVolume(next)),
    ambience.subscribe((next) => {
      started.setAmbience(next);
      compose();
    }),
  ];
  mixer = started;
  wake(live);

  return () => {
    mixer = undefined;
    clearInterval(composing);
    for (const unsubscribe of unsubscribes) unsubscribe();
    started.setVolume(0);
    setTimeout(() => {
      started.disconnect();
      if (!mixer) void live.suspend();
    }, FADE_OUT_MS);
  };
}
