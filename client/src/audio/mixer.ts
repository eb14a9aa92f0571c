import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { type Chance, type Range, within } from "./chance.ts";
import { type CryOptions, cryOf } from "./cries.ts";
import { EFFECTS, type Effect } from "./effects.ts";
import { type Phrase, secondsOf, varied } from "./phrase.ts";
import { type Ambience, Soundscape } from "./soundscape.ts";
import { playPhrase } from "./synth.ts";

type Group = "effect" | "cry" | "distantCry";

interface Sounding {
  readonly group: Group;
  readonly name: string;
  readonly repeatableAt: number;
  readonly endsAt: number;
}

/** Counted apart, so that the background never takes the place of an answer to the player. */
const MOST_AT_ONCE: Record<Group, number> = { effect: 5, cry: 3, distantCry: 2 };
/** A sound may start again once this share of it has played. */
const REPEATABLE_AFTER = 0.4;
/** No animal cries twice on quite the same note. */
const CRY_PITCH: Range = [0.97, 1.03];
/** A note that starts in the audio thread's past loses its attack, and clicks. */
const LEAD_SECONDS = 0.03;
const VOLUME_GLIDE_SECONDS = 0.02;
const LIMITER = { threshold: -10, knee: 0, ratio: 20, attack: 0.002, release: 0.15 };
const SOFTENER = { type: "lowpass", frequency: 5500, Q: -3 } as const;

/** The way from every sound to a context's speakers. It drops what would pile up, and limits the rest. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #chance: Chance;
  readonly #input: AudioNode;
  readonly #fader: GainNode;
  #sounding: Sounding[] = [];
  #soundscape: Soundscape | undefined;

  /** Silent until it is given a volume. */
  constructor(context: BaseAudioContext, chance: Chance) {
    this.#context = context;
    this.#chance = chance;
    // Fixed at two channels: a filter that gains or loses one forgets its state, and clicks.
    this.#input = new BiquadFilterNode(context, { ...SOFTENER, channelCountMode: "explicit" });
    this.#fader = new GainNode(context, { gain: 0 });
    this.#input.connect(new DynamicsCompressorNode(context, LIMITER)).connect(this.#fader).connect(context.destination);
  }

  setVolume(volume: number): void {
    // Squared, so that the ear finds a slider's steps even.
    this.#fader.gain.setTargetAtTime(volume ** 2, this.#context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  play(effect: Effect): void {
    this.#admit("effect", effect, EFFECTS[effect]);
  }

  cry(species: SpeciesId, options: CryOptions): void {
    const notes = varied(cryOf(species, options), { pitch: within(this.#chance, CRY_PITCH) });
    this.#admit(options.isDistant ? "distantCry" : "cry", species, notes);
  }

  setAmbience(ambience: Ambience | undefined): void {
    this.#soundscape?.fadeOut();
    this.#soundscape = ambience && new Soundscape(this.#input, ambience, this.#chance);
  }

  /** The ambience goes on only as far as it has been composed. */
  composeAhead(seconds: number): void {
    const now = this.#context.currentTime;
    this.#soundscape?.compose(now + LEAD_SECONDS, now + seconds);
  }

  disconnect(): void {
    this.setAmbience(undefined);
    this.#fader.disconnect();
  }

  #admit(group: Group, name: string, notes: Phrase): void {
    const start = this.#context.currentTime + LEAD_SECONDS;
    this.#sounding = this.#sounding.filter((each) => each.endsAt > start);
    const rivals = this.#sounding.filter((each) => each.group === group);
    if (rivals.length >= MOST_AT_ONCE[group]) return;
    if (rivals.some((each) => each.name === name && each.repeatableAt > start)) return;

    const seconds = secondsOf(notes);
    this.#sounding.push({ group, name, repeatableAt: start + REPEATABLE_AFTER * seconds, endsAt: start + seconds });
    playPhrase(this.#input, notes, start);
  }
}
