import { mix } from "../numbers.ts";
import { type Chance, type Range, within } from "./chance.ts";
import { noiseSource } from "./sources.ts";

const LEVEL: Range = [0.018, 0.07];
const PITCH: Range = [260, 620];
const GUST_SECONDS: Range = [1.5, 5];

/** A band of noise that grows louder and higher with each gust. */
export class Wind {
  readonly #noise: AudioBufferSourceNode;
  readonly #band: BiquadFilterNode;
  readonly #amplifier: GainNode;

  constructor(destination: AudioNode, speed: number) {
    const { context } = destination;
    this.#noise = noiseSource(context);
    this.#noise.playbackRate.value = speed;
    this.#band = new BiquadFilterNode(context, { type: "bandpass", frequency: PITCH[0], Q: 1.2 });
    this.#amplifier = new GainNode(context, { gain: 0 });
    const muffler = new BiquadFilterNode(context, { type: "lowpass", frequency: 1400, Q: -3 });
    this.#noise.connect(this.#band).connect(muffler).connect(this.#amplifier).connect(destination);
    this.#noise.start();
  }

  /** Returns the seconds until the next gust. */
  gust(at: number, strength: number, chance: Chance): number {
    const seconds = within(chance, GUST_SECONDS);
    // Squared, so that lulls are common and strong gusts rare.
    const force = chance() ** 2;
    this.#amplifier.gain.setTargetAtTime(strength * mix(...LEVEL, force), at, seconds / 3);
    this.#band.frequency.setTargetAtTime(mix(...PITCH, force), at, seconds / 3);
    return seconds;
  }

  stop(at: number): Promise<unknown> {
    this.#noise.stop(at);
    return new Promise((resolve) => this.#noise.addEventListener("ended", resolve));
  }
}
