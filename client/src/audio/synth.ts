import type { Contour, Envelope, Note, Phrase, Wobble } from "./phrase.ts";
import { noiseSource, toneSource } from "./sources.ts";

/** `rise` and `fall` are shares of the note; `decay` is how fast it dies away in between. */
const ENVELOPES: Record<Envelope, { rise: number; fall: number; decay: number }> = {
  struck: { rise: 0, fall: 0.3, decay: 4 },
  blurted: { rise: 0.14, fall: 0.5, decay: 0.6 },
  held: { rise: 0.12, fall: 0.3, decay: 0.2 },
  swelling: { rise: 0.35, fall: 0.55, decay: 0 },
};
/** Any quicker start is heard as a click. */
const SHORTEST_RISE_SECONDS = 0.005;
const ENVELOPE_POINTS_PER_SECOND = 1000;
const FORMANT_SHARPNESS = 4;
const NOISE_SHARPNESS = 2.5;
const CENTS_PER_OCTAVE = 1200;

/** A note while it is being wired. */
interface Voice {
  readonly context: BaseAudioContext;
  readonly note: Note;
  readonly start: number;
  readonly sources: AudioScheduledSourceNode[];
}

/** `start` is on the clock of the destination's context, which may be live or offline. */
export function playPhrase(destination: AudioNode, notes: Phrase, start: number): void {
  for (const note of notes) playNote(destination, note, start + note.at);
}

function playNote(destination: AudioNode, note: Note, start: number): void {
  const voice: Voice = { context: destination.context, note, start, sources: [] };
  const amplifier = new GainNode(voice.context, { gain: 0 });
  amplifier.gain.setValueCurveAtTime(loudnessCurve(note), start, note.seconds);
  withTremolo(voice, withFormants(voice, pitchedSource(voice)))
    .connect(amplifier)
    .connect(destination);

  for (const source of voice.sources) {
    source.onended = () => amplifier.disconnect();
    source.start(start);
    source.stop(start + note.seconds);
  }
}

function pitchedSource(voice: Voice): AudioNode {
  const { wave, pitch, vibrato } = voice.note;
  if (wave === "noise") {
    // One filter alone lets too much hiss through.
    return owned(voice, noiseSource(voice.context))
      .connect(band(voice, pitch, NOISE_SHARPNESS))
      .connect(band(voice, pitch, 1));
  }
  const tone = owned(voice, toneSource(voice.context, wave));
  glide(voice, tone.frequency, pitch);
  if (vibrato) sway(voice, tone.detune, { ...vibrato, depth: CENTS_PER_OCTAVE * Math.log2(1 + vibrato.depth) });
  return tone;
}

function withFormants(voice: Voice, source: AudioNode): AudioNode {
  const { context, note } = voice;
  if (!note.formants) return source;
  const throat = new GainNode(context);
  const mouth = new BiquadFilterNode(context, { type: "lowpass", frequency: 3200, Q: -3 });
  source.connect(throat);
  if (note.breath) {
    owned(voice, noiseSource(context))
      .connect(new GainNode(context, { gain: note.breath }))
      .connect(throat);
  }
  for (const formant of note.formants) throat.connect(band(voice, formant, FORMANT_SHARPNESS)).connect(mouth);
  return mouth;
}

function withTremolo(voice: Voice, source: AudioNode): AudioNode {
  const { tremolo } = voice.note;
  if (!tremolo) return source;
  const shaker = new GainNode(voice.context, { gain: 1 - tremolo.depth / 2 });
  sway(voice, shaker.gain, { ...tremolo, depth: tremolo.depth / 2 });
  return source.connect(shaker);
}

function band(voice: Voice, middle: Contour, sharpness: number): BiquadFilterNode {
  const filter = new BiquadFilterNode(voice.context, { type: "bandpass", Q: sharpness });
  glide(voice, filter.frequency, middle);
  return filter;
}

function glide({ note, start }: Voice, frequency: AudioParam, contour: Contour): void {
  frequency.value = contour[0];
  if (contour.length > 1) frequency.setValueCurveAtTime([...contour], start, note.seconds);
}

function sway(voice: Voice, parameter: AudioParam, { hertz, depth }: Wobble): void {
  const wobble = owned(voice, toneSource(voice.context, "pure"));
  wobble.frequency.value = hertz;
  wobble.connect(new GainNode(voice.context, { gain: depth })).connect(parameter);
}

function owned<Source extends AudioScheduledSourceNode>(voice: Voice, source: Source): Source {
  voice.sources.push(source);
  return source;
}

function loudnessCurve({ envelope, seconds, level }: Note): Float32Array {
  const { rise, fall, decay } = ENVELOPES[envelope];
  const gentleRise = Math.max(rise, SHORTEST_RISE_SECONDS / seconds);
  const steps = Math.ceil(seconds * ENVELOPE_POINTS_PER_SECOND);
  return Float32Array.from({ length: steps + 1 }, (_, step) => {
    const progress = step / steps;
    return level * ease(progress / gentleRise) * Math.exp(-decay * progress) * ease((1 - progress) / fall);
  });
}

function ease(amount: number): number {
  return Math.sin((Math.min(amount, 1) * Math.PI) / 2) ** 2;
}
