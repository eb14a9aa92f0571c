import type { Cry } from "@builazoo/shared/catalog/species-table";
import { type Phrase, phrase } from "./phrase.ts";

/** One utterance of each kind of cry, which each species then varies. */
export const CALLS: Record<Cry, Phrase> = {
  // "Wow": the jaw snaps open and shut.
  bark: phrase(
    {
      wave: "reed",
      envelope: "blurted",
      level: 0.2,
      breath: 0.5,
      formants: [
        [550, 950, 600],
        [1300, 1700, 1100],
      ],
    },
    [0, 0.15, 340, 520, 450, 290],
  ),
  // "Mmooo": a hum that opens, then sags.
  bellow: phrase(
    {
      wave: "reed",
      envelope: "held",
      level: 0.25,
      formants: [
        [240, 320, 560, 520, 320],
        [700, 760, 950, 880, 700],
      ],
      vibrato: { hertz: 5, depth: 0.01 },
      tremolo: { hertz: 31, depth: 0.2 },
    },
    [0, 0.95, 112, 134, 150, 148, 138, 104],
  ),
  // "Meh-eh-eh".
  bleat: phrase(
    {
      wave: "reed",
      envelope: "held",
      level: 0.25,
      breath: 0.15,
      formants: [
        [420, 760, 780, 740, 640],
        [1500, 1850, 1800, 1700],
      ],
      vibrato: { hertz: 10, depth: 0.04 },
      tremolo: { hertz: 10, depth: 0.65 },
    },
    [0, 0.65, 270, 315, 310, 300, 268],
  ),
  // A drum in the throat, with enough overtones for a small speaker.
  boom: phrase(
    {
      wave: "reed",
      envelope: "blurted",
      level: 0.25,
      formants: [
        [230, 190],
        [400, 330],
      ],
    },
    [0, 0.2, 120, 100, 88],
  ),
  // A bubble rings higher as it rises.
  bubble: phrase(
    { wave: "pure", envelope: "blurted", level: 0.08 },
    [0, 0.08, 300, 380, 640],
    [0.11, 0.06, 450, 560, 920],
    [0.19, 0.07, 370, 470, 800],
  ),
  chirp: phrase({ wave: "flute", envelope: "blurted", level: 0.06 }, [0, 0.07, 1300, 2200, 2000, 1500]),
  // A bill or a claw: a snap, and the hollow behind it.
  click: [
    ...phrase({ wave: "noise", envelope: "struck", level: 0.4 }, [0, 0.03, 1800]),
    ...phrase({ wave: "pure", envelope: "struck", level: 0.13 }, [0, 0.04, 950, 800]),
  ],
  // "Rib-bit": a train of pulses.
  croak: phrase(
    {
      wave: "reed",
      envelope: "held",
      level: 0.32,
      formants: [
        [600, 800],
        [1400, 1750],
      ],
      tremolo: { hertz: 42, depth: 1 },
    },
    [0, 0.15, 190, 225],
    [0.19, 0.1, 235, 290],
  ),
  growl: phrase(
    {
      wave: "reed",
      envelope: "swelling",
      level: 0.23,
      breath: 0.7,
      formants: [
        [320, 450, 340],
        [780, 950, 760],
      ],
      vibrato: { hertz: 17, depth: 0.05 },
      tremolo: { hertz: 26, depth: 0.8 },
    },
    [0, 0.85, 82, 100, 96, 76],
  ),
  grunt: phrase(
    {
      wave: "reed",
      envelope: "blurted",
      level: 0.29,
      breath: 0.6,
      formants: [
        [380, 520, 340],
        [1150, 900],
      ],
      tremolo: { hertz: 48, depth: 0.55 },
    },
    [0, 0.17, 135, 145, 90],
  ),
  hiss: phrase({ wave: "noise", envelope: "swelling", level: 0.13 }, [0, 0.65, 2000, 2600, 2500, 2150]),
  // Nasal, with a break in the voice at the start.
  honk: phrase(
    { wave: "reed", envelope: "held", level: 0.19, breath: 0.1, formants: [[800, 1100, 900], [2000]] },
    [0, 0.2, 260, 370, 380, 375, 360, 310],
  ),
  // "Hoo, hu-hooo".
  hoot: phrase(
    { wave: "flute", envelope: "swelling", level: 0.07, vibrato: { hertz: 11, depth: 0.008 } },
    [0, 0.28, 380, 425, 395],
    [0.44, 0.11, 385, 410],
    [0.58, 0.5, 395, 430, 410, 370],
  ),
  // "Awooo": a quick climb and a long fall.
  howl: phrase(
    { wave: "flute", envelope: "swelling", level: 0.06, vibrato: { hertz: 5, depth: 0.012 } },
    [0, 1.6, 300, 450, 530, 540, 530, 510, 470, 380],
  ),
  // A squeal that shakes on its way down, then a snort.
  neigh: [
    ...phrase(
      {
        wave: "reed",
        envelope: "held",
        level: 0.11,
        breath: 0.25,
        formants: [
          [950, 1000, 750, 560],
          [2000, 1800, 1300],
        ],
        vibrato: { hertz: 12, depth: 0.09 },
        tremolo: { hertz: 12, depth: 0.55 },
      },
      [0, 0.85, 620, 960, 880, 700, 520, 400, 310],
    ),
    ...phrase(
      { wave: "noise", envelope: "blurted", level: 0.25, tremolo: { hertz: 28, depth: 0.9 } },
      [0.9, 0.22, 650, 420],
    ),
  ],
  // "Raaoow", then two gruff breaths.
  roar: phrase(
    {
      wave: "reed",
      envelope: "blurted",
      level: 0.18,
      breath: 1.5,
      formants: [
        [340, 680, 620, 440, 320],
        [850, 1200, 1050, 740],
      ],
      vibrato: { hertz: 23, depth: 0.06 },
      tremolo: { hertz: 34, depth: 0.55 },
    },
    [0, 1, 115, 195, 175, 130, 85],
    [1.05, 0.25, 105, 125, 80],
  ),
  // "Keee-ah", with a rasp.
  screech: phrase(
    {
      wave: "reed",
      envelope: "blurted",
      level: 0.12,
      breath: 0.5,
      formants: [
        [1200, 1500, 1350, 1000],
        [2700, 2100],
      ],
      vibrato: { hertz: 65, depth: 0.03 },
    },
    [0, 0.55, 1100, 1480, 1420, 1320, 1180, 950],
  ),
  squeak: phrase(
    { wave: "flute", envelope: "swelling", level: 0.05, vibrato: { hertz: 28, depth: 0.025 } },
    [0, 0.13, 1150, 1600, 1850, 1650],
  ),
  // Brass that flares as it climbs.
  trumpet: phrase(
    {
      wave: "reed",
      envelope: "held",
      level: 0.18,
      breath: 0.25,
      formants: [
        [700, 1150, 1200, 900],
        [1400, 2200, 2100, 1600],
      ],
      vibrato: { hertz: 32, depth: 0.025 },
      tremolo: { hertz: 32, depth: 0.3 },
    },
    [0, 0.9, 280, 490, 560, 580, 570, 540, 410],
  ),
  whistle: phrase({ wave: "pure", envelope: "held", level: 0.04 }, [0, 0.22, 1700, 2250, 2300, 2250, 1950]),
};

/** "Hee-haw": a wheeze in, and a honk out. */
export const BRAY: Phrase = [
  ...phrase(
    { wave: "reed", envelope: "held", level: 0.12, breath: 0.5, formants: [[800], [2200]] },
    [0, 0.24, 680, 820, 840],
  ),
  ...phrase(
    {
      wave: "reed",
      envelope: "held",
      level: 0.25,
      breath: 0.4,
      formants: [
        [720, 600],
        [1150, 950],
      ],
      tremolo: { hertz: 38, depth: 0.4 },
    },
    [0.25, 0.34, 270, 240, 205],
  ),
];

/** A peacock's "may-aww". */
export const WAIL: Phrase = phrase(
  {
    wave: "reed",
    envelope: "held",
    level: 0.085,
    breath: 0.2,
    formants: [
      [800, 950, 750],
      [2000, 1500],
    ],
  },
  [0, 0.15, 600, 760, 780],
  [0.17, 0.4, 800, 980, 900, 660],
);
