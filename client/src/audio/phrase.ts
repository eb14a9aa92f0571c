/** Values in hertz, spread evenly over a note, which glides through them. */
export type Contour = readonly [number, ...number[]];

/** `depth` is a share of what wobbles: the pitch for a vibrato, the loudness for a tremolo. */
export interface Wobble {
  readonly hertz: number;
  readonly depth: number;
}

export type Wave = "pure" | "flute" | "bell" | "reed" | "noise";
export type Envelope = "struck" | "blurted" | "held" | "swelling";

export interface Timbre {
  readonly wave: Wave;
  readonly envelope: Envelope;
  readonly level: number;
  /** The resonances of a throat and mouth, which make a buzz into a vowel. */
  readonly formants?: readonly Contour[];
  /** How much noise goes through the formants with the wave. */
  readonly breath?: number;
  readonly vibrato?: Wobble;
  /** Above 20 Hz or so, it is heard as roughness. */
  readonly tremolo?: Wobble;
}

export interface Note extends Timbre {
  /** Seconds from the start of the phrase. */
  readonly at: number;
  readonly seconds: number;
  /** For noise, the middle of its band. */
  readonly pitch: Contour;
}

export type Phrase = readonly Note[];
export type Beat = readonly [at: number, seconds: number, ...pitch: Contour];

/** Each is a factor. */
export interface Variation {
  readonly pitch?: number;
  readonly length?: number;
  readonly level?: number;
  readonly formants?: number;
}

export function phrase(timbre: Timbre, ...beats: Beat[]): Phrase {
  return beats.map(([at, seconds, ...pitch]) => ({ ...timbre, at, seconds, pitch }));
}

export function secondsOf(notes: Phrase): number {
  return Math.max(...notes.map((note) => note.at + note.seconds));
}

export function varied(notes: Phrase, { pitch = 1, length = 1, level = 1, formants = 1 }: Variation): Phrase {
  return notes.map((note) => ({
    ...note,
    at: note.at * length,
    seconds: note.seconds * length,
    level: note.level * level,
    pitch: scaled(note.pitch, pitch),
    formants: note.formants?.map((formant) => scaled(formant, formants)),
  }));
}

/** Each repeat is a little lower and softer than the last, as the breath runs out. */
export function repeated(notes: Phrase, times: number, pauseSeconds: number): Phrase {
  const period = secondsOf(notes) + pauseSeconds;
  return Array.from({ length: times }, (_, turn) =>
    varied(notes, { pitch: 0.98 ** turn, level: 0.92 ** turn }).map((note) => ({
      ...note,
      at: note.at + turn * period,
    })),
  ).flat();
}

function scaled([first, ...rest]: Contour, factor: number): Contour {
  return [first * factor, ...rest.map((hertz) => hertz * factor)];
}
