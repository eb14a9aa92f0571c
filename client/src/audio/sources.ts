import { hash } from "@builazoo/shared/rules/hash";
import type { Wave } from "./phrase.ts";

type Tone = Exclude<Wave, "noise">;

/** The strength of each harmonic, from the fundamental up. */
const HARMONICS: Record<Tone, readonly number[]> = {
  pure: [1],
  flute: [1, 0.22, 0.07, 0.02],
  bell: [1, 0.12, 0, 0.07],
  reed: Array.from({ length: 28 }, (_, index) => 1 / (index + 1)),
};

/** A rate of its own keeps the noise equally loud on every device. */
const NOISE = { sampleRate: 22_050, length: 7 * 22_050 };

let noise: AudioBuffer | undefined;
const wavesByContext = new WeakMap<BaseAudioContext, Partial<Record<Tone, PeriodicWave>>>();

export function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = new AudioBuffer(NOISE);
    noise.getChannelData(0).set(Float32Array.from({ length: NOISE.length }, (_, index) => 2 * hash(index, 0) - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

export function toneSource(context: BaseAudioContext, tone: Tone): OscillatorNode {
  const waves = wavesByContext.get(context) ?? {};
  wavesByContext.set(context, waves);
  waves[tone] ??= new PeriodicWave(context, { imag: [0, ...HARMONICS[tone]] });
  return new OscillatorNode(context, { periodicWave: waves[tone] });
}
