import type { Season } from "@builazoo/shared/rules/time";
import { type Chance, type Range, within } from "./chance.ts";
import { varied } from "./phrase.ts";
import { playPhrase } from "./synth.ts";
import { anyBird, cricket, owl, type Singer } from "./wildlife.ts";
import { Wind } from "./wind.ts";

export interface Ambience {
  readonly place: "zoo" | "map";
  readonly isNight: boolean;
  readonly season: Season;
}

/** Something that comes back at uneven intervals. `play` returns the seconds until its next turn. */
interface Part {
  nextAt: number;
  play(at: number): number;
}

/** The wind's strength, and the mean seconds between two songs. Crickets do not sing in winter. */
const SEASONS: Record<Season, { wind: number; birds: number; owls: number; crickets?: number }> = {
  spring: { wind: 1, birds: 4, owls: 30, crickets: 3.5 },
  summer: { wind: 0.8, birds: 5, owls: 35, crickets: 2 },
  autumn: { wind: 1.3, birds: 8, owls: 25, crickets: 4.5 },
  winter: { wind: 1.8, birds: 20, owls: 25 },
};
/** Left and right read the noise at unrelated speeds, so that the two never come round together. */
const WINDS = [
  { pan: -0.6, speed: 0.61 },
  { pan: 0.6, speed: 0.83 },
];
const PERCHES = [-0.7, -0.25, 0.25, 0.7];
const INTERVAL: Range = [0.3, 1.7];
const FADE_OUT_SECONDS = 2.5;

/** The background of one place, hour and season, made up as it goes. */
export class Soundscape {
  readonly #output: GainNode;
  readonly #chance: Chance;
  readonly #winds: readonly Wind[];
  readonly #perches: readonly AudioNode[];
  readonly #parts: readonly Part[];

  constructor(destination: AudioNode, ambience: Ambience, chance: Chance) {
    const { context } = destination;
    this.#output = new GainNode(context);
    this.#output.connect(destination);
    this.#chance = chance;
    this.#winds = WINDS.map(({ pan, speed }) => new Wind(this.#placed(pan), speed));
    this.#perches = PERCHES.map((pan) => this.#placed(pan));

    const gusts = this.#winds.map(
      (wind): Part => ({
        nextAt: context.currentTime,
        play: (at) => wind.gust(at, SEASONS[ambience.season].wind, chance),
      }),
    );
    this.#parts = [...gusts, ...this.#wildlife(ambience)];
  }

  /** Schedules what is due between two times of the context's clock. What was missed is not made up for. */
  compose(from: number, until: number): void {
    for (const part of this.#parts) {
      part.nextAt = Math.max(part.nextAt, from);
      while (part.nextAt < until) part.nextAt += part.play(part.nextAt);
    }
  }

  fadeOut(): void {
    const now = this.#output.context.currentTime;
    this.#output.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_OUT_SECONDS);
    void Promise.all(this.#winds.map((wind) => wind.stop(now + FADE_OUT_SECONDS))).then(() =>
      this.#output.disconnect(),
    );
  }

  #wildlife({ place, isNight, season }: Ambience): Part[] {
    if (place === "map") return [];
    const { birds, owls, crickets } = SEASONS[season];
    if (!isNight) return [this.#singing(anyBird, birds)];
    return [this.#singing(owl, owls), ...(crickets ? [this.#singing(cricket, crickets)] : [])];
  }

  #singing(singer: Singer, meanSeconds: number): Part {
    const chance = this.#chance;
    return {
      nextAt: this.#output.context.currentTime + meanSeconds * chance(),
      play: (at) => {
        const song = varied(singer(chance), {
          pitch: within(chance, [0.9, 1.1]),
          length: within(chance, [0.85, 1.2]),
          level: within(chance, [0.45, 1]),
        });
        playPhrase(this.#perches[Math.floor(chance() * PERCHES.length)] ?? this.#output, song, at);
        return meanSeconds * within(chance, INTERVAL);
      },
    };
  }

  #placed(pan: number): AudioNode {
    const panner = new StereoPannerNode(this.#output.context, { pan });
    panner.connect(this.#output);
    return panner;
  }
}
