import { CALLS } from "./calls.ts";
import { type Chance, type Range, within } from "./chance.ts";
import { type Phrase, phrase, repeated, type Timbre, varied } from "./phrase.ts";

/** Makes up a song, never twice the same. */
export type Singer = (chance: Chance) => Phrase;

interface Song {
  readonly motif: Phrase;
  readonly repeats: Range;
  readonly pauseSeconds: number;
}

const WHISTLE: Timbre = { wave: "pure", envelope: "swelling", level: 0.03 };
const TRILL: Timbre = { ...WHISTLE, level: 0.022, vibrato: { hertz: 24, depth: 0.08 } };
const STRIDULATION: Timbre = { ...WHISTLE, level: 0.013, tremolo: { hertz: 30, depth: 1 } };

const TIT: Song = {
  motif: phrase(WHISTLE, [0, 0.09, 3300, 3450], [0.13, 0.12, 2600, 2500]),
  repeats: [2, 4],
  pauseSeconds: 0.08,
};
const SPARROW: Song = { motif: phrase(WHISTLE, [0, 0.09, 2400, 3400, 2700]), repeats: [1, 4], pauseSeconds: 0.17 };
const FINCH: Song = { motif: phrase(WHISTLE, [0, 0.05, 3600, 2600]), repeats: [6, 11], pauseSeconds: 0.03 };
const WREN: Song = { motif: phrase(TRILL, [0, 0.5, 2900, 3200, 2800]), repeats: [1, 2], pauseSeconds: 0.1 };
const DOVE: Song = {
  motif: phrase(
    { ...WHISTLE, wave: "flute", level: 0.018 },
    [0, 0.18, 500, 540],
    [0.24, 0.42, 520, 580, 520],
    [0.78, 0.16, 500, 470],
  ),
  repeats: [1, 3],
  pauseSeconds: 0.35,
};
const OWL: Song = { motif: varied(CALLS.hoot, { level: 0.45, length: 1.2 }), repeats: [1, 2], pauseSeconds: 0.9 };

export const owl = singerOf(OWL);

const BIRDS: readonly Singer[] = [blackbird, blackbird, ...[TIT, SPARROW, FINCH, WREN, DOVE].map(singerOf)];

export function anyBird(chance: Chance): Phrase {
  const bird = BIRDS[Math.floor(chance() * BIRDS.length)] ?? blackbird;
  return bird(chance);
}

/** Unlike a bird, it holds its note. */
export function cricket(chance: Chance): Phrase {
  return Array.from({ length: Math.round(within(chance, [3, 8])) }, (_, beat) =>
    phrase(STRIDULATION, [beat * 0.4, 0.16, 3900]),
  ).flat();
}

function singerOf({ motif, repeats, pauseSeconds }: Song): Singer {
  return (chance) => repeated(motif, Math.round(within(chance, repeats)), pauseSeconds);
}

/** Improvises a few slurred notes. */
function blackbird(chance: Chance): Phrase {
  const anyPitch = (): number => within(chance, [1600, 2800]);
  return Array.from({ length: Math.round(within(chance, [3, 7])) }, (_, beat) =>
    phrase(WHISTLE, [beat * 0.19, within(chance, [0.08, 0.2]), anyPitch(), anyPitch(), anyPitch()]),
  ).flat();
}
