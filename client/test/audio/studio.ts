// Runs in the page: renders sounds through the game's mixer at full volume, and measures them.
import "../../src/browser/without-eval.ts";
import { hash } from "@builazoo/shared/rules/hash";
import { Mixer } from "../../src/audio/mixer.ts";
import { sound } from "../../src/audio/sound.ts";

const SAMPLE_RATE = 24_000;
/** The limiter and the fader take this long to open. */
const WARM_UP_SECONDS = 0.25;
const FRAME = SAMPLE_RATE / 20;

/** Each cue is a method of the mixer and its arguments. With no seed, chance always falls in the middle. */
async function render(seconds, cues, seed) {
  const context = new OfflineAudioContext(2, (WARM_UP_SECONDS + seconds) * SAMPLE_RATE, SAMPLE_RATE);
  let throws = 0;
  const mixer = new Mixer(context, () => (seed ? hash(seed, throws++) : 0.5));
  mixer.setVolume(1);
  void context.suspend(WARM_UP_SECONDS).then(() => {
    for (const [method, ...values] of cues) mixer[method](...values);
    mixer.composeAhead(seconds);
    return context.resume();
  });
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(WARM_UP_SECONDS * SAMPLE_RATE));
}

/** A frame's pitch is that of the sine wave that would move as fast: rough, but it rises and falls with the sound. */
function describeFrame(samples) {
  let energy = 0;
  let motion = 0;
  for (let index = 1; index < samples.length; index++) {
    energy += samples[index] ** 2;
    motion += (samples[index] - samples[index - 1]) ** 2;
  }
  const pitch = energy && (Math.asin(Math.min(1, Math.sqrt(motion / energy) / 2)) * SAMPLE_RATE) / Math.PI;
  return { level: Math.sqrt(energy / samples.length), pitch };
}

function peakOf(samples) {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

async function measure(seconds, cues, seed) {
  const [left, right] = await render(seconds, cues, seed);
  const frames = Array.from({ length: left.length / FRAME }, (_, frame) =>
    describeFrame(left.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );
  const loudness = Math.max(...frames.map((frame) => frame.level));
  const total = (shareOf) => frames.reduce((sum, frame) => sum + shareOf(frame), 0);
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    loudness,
    pitch: total((frame) => frame.pitch * frame.level ** 2) / total((frame) => frame.level ** 2),
    frames: frames.slice(0, 1 + frames.findLastIndex((frame) => frame.level > loudness / 100)),
  };
}

Object.assign(globalThis, { sound, render, measure });
