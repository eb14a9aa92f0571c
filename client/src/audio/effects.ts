import { type Phrase, phrase } from "./phrase.ts";

export type Effect =
  | "eat"
  | "heal"
  | "pickup"
  | "coins"
  | "build"
  | "fanfare"
  | "birth"
  | "alert"
  | "refusal"
  | "horn"
  | "payday"
  | "wonder";

// All tunes are in C major, so that they agree when they overlap.
const [C4, E4, G4, A4] = [262, 330, 392, 440];
const [C5, E5, G5, A5, B5] = [523, 659, 784, 880, 988];
const [C6, E6, G6, C7] = [1047, 1319, 1568, 2093];

export const EFFECTS: Record<Effect, Phrase> = {
  // Three crunches, each on a soft "nom".
  eat: [
    ...phrase(
      { wave: "noise", envelope: "struck", level: 0.7, tremolo: { hertz: 70, depth: 0.7 } },
      [0, 0.11, 1900, 1100],
      [0.17, 0.1, 1600, 1000],
      [0.33, 0.12, 1400, 800],
    ),
    ...phrase(
      { wave: "flute", envelope: "blurted", level: 0.17 },
      [0.01, 0.09, 340, 230],
      [0.18, 0.09, 310, 215],
      [0.34, 0.12, 280, 230, 330],
    ),
  ],
  heal: [
    ...phrase(
      { wave: "flute", envelope: "blurted", level: 0.11, vibrato: { hertz: 6, depth: 0.006 } },
      [0, 0.22, C5],
      [0.09, 0.22, E5],
      [0.18, 0.25, G5],
      [0.27, 0.55, C6],
    ),
    ...phrase({ wave: "pure", envelope: "swelling", level: 0.025, tremolo: { hertz: 14, depth: 0.8 } }, [0.3, 0.6, G6]),
  ],
  pickup: phrase({ wave: "flute", envelope: "blurted", level: 0.17 }, [0, 0.08, E4, E5], [0.08, 0.12, E5, B5, C6]),
  coins: [
    ...phrase({ wave: "bell", envelope: "struck", level: 0.16 }, [0, 0.14, B5], [0.075, 0.5, E6]),
    ...phrase({ wave: "pure", envelope: "struck", level: 0.04 }, [0.16, 0.2, C7], [0.23, 0.3, 2 * E6]),
  ],
  // Two knocks of a mallet on wood.
  build: [
    ...phrase({ wave: "bell", envelope: "struck", level: 0.31 }, [0, 0.12, 280, 190], [0.12, 0.18, 360, 270, 260]),
    ...phrase({ wave: "noise", envelope: "struck", level: 0.55 }, [0, 0.05, 900, 600], [0.12, 0.06, 1200, 700]),
  ],
  fanfare: [
    ...phrase(
      { wave: "flute", envelope: "held", level: 0.11 },
      [0, 0.12, G4],
      [0.13, 0.12, C5],
      [0.26, 0.12, E5],
      [0.39, 0.22, G5],
      [0.63, 0.11, E5],
    ),
    ...phrase(
      { wave: "flute", envelope: "blurted", level: 0.06, vibrato: { hertz: 5.5, depth: 0.005 } },
      [0.74, 0.9, C4],
      [0.74, 0.9, E5],
      [0.74, 0.9, G5],
    ),
    ...phrase({ wave: "bell", envelope: "struck", level: 0.11 }, [0.76, 1, C6]),
  ],
  // Two toots, each a chord of two notes.
  horn: phrase(
    { wave: "flute", envelope: "held", level: 0.085 },
    [0, 0.1, E4],
    [0, 0.1, G4],
    [0.16, 0.22, E4],
    [0.16, 0.22, G4],
  ),
  // Coins that fall one after another, and a last chime.
  payday: [
    ...phrase(
      { wave: "bell", envelope: "struck", level: 0.11 },
      [0, 0.2, C6],
      [0.09, 0.2, G5],
      [0.18, 0.2, E6],
      [0.27, 0.2, C6],
      [0.36, 0.2, G6],
      [0.45, 0.2, E6],
    ),
    ...phrase({ wave: "bell", envelope: "struck", level: 0.07 }, [0.6, 0.9, C6], [0.6, 0.9, E6], [0.62, 0.9, G6]),
  ],
  birth: phrase(
    { wave: "bell", envelope: "struck", level: 0.095 },
    [0, 0.9, G5],
    [0.18, 0.9, E6],
    [0.36, 0.9, A5],
    [0.54, 1.3, C6],
    [0.56, 1.3, E5],
  ),
  // A harp's run up two octaves, and a chord that shimmers.
  wonder: [
    ...phrase(
      { wave: "bell", envelope: "struck", level: 0.07 },
      ...[C5, E5, G5, A5, C6, E6, G6, C7].map((pitch, place): [number, number, number] => [0.07 * place, 0.45, pitch]),
    ),
    ...phrase(
      { wave: "flute", envelope: "blurted", level: 0.06, vibrato: { hertz: 6, depth: 0.006 } },
      [0.62, 1.1, G4],
      [0.62, 1.1, E5],
      [0.62, 1.1, C6],
    ),
  ],
  alert: phrase(
    { wave: "bell", envelope: "struck", level: 0.19 },
    [0, 0.3, E5],
    [0.15, 0.35, A4],
    [0.45, 0.3, E5],
    [0.6, 0.5, A4],
  ),
  refusal: phrase({ wave: "flute", envelope: "blurted", level: 0.18 }, [0, 0.11, E4, 315], [0.14, 0.2, C4, 235]),
};
