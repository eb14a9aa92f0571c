import { bulge, hoof, row, tuftedTail } from "../anatomy/body.ts";
import { forelock, horns, leafEars, longFace, nostrils, pointedEars, roundEars, SIDE_EYES } from "../anatomy/face.ts";
import { above, ahead, below, both, layered, PALE_BELLY, patch, SOCKS, stripes } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Model, Part, SkinPoint, Tube } from "../rig/model.ts";
import { ORIGIN, times, type Vector } from "../rig/space.ts";

const TOENAILS = layered("coat", [both(ahead(0.55), below(0.15)), "horn"]);

const GIANT: FamilyBuild = {
  diet: "leaves",
  scale: 1.3,
  torso: [11.5, 7.6, 7.2],
  legLength: 3.8,
  legRadius: 3.6,
  foot: { radii: [3.1, 1.9, 2.9], paint: TOENAILS },
  headAt: [12, 2.5, 0],
  headSize: 5.8,
  headTurn: 8,
  tail: tuftedTail(6, 1.1),
};

const TRUNK: Tube = {
  from: [0.7, -0.2, 0],
  bend: [1.7, -0.4, 0],
  curl: [0.9, -2, 0],
  to: [2, -1.55, 0],
  radius: [0.45, 0.22],
  sway: 0.2,
  group: "head",
};
const RESTING_TRUNK: Tube = { ...TRUNK, bend: [1.5, -0.3, 0], curl: [1.3, -1.5, 0], to: [2.2, -0.7, -0.3] };
const EARS_AND_TUSKS: readonly Part[] = [
  {
    at: [-0.35, 0.08, 1.4],
    radii: [0.18, 1.05, 0.82],
    yaw: 18,
    roll: 10,
    flap: 6,
    paint: layered("coat", [ahead(0.68), "pink"]),
    paired: true,
  },
  horns({ from: [0.62, -0.52, 0.48], bend: [0.95, -1.1, 0.68], to: [1.5, -0.85, 0.75], radius: [0.18, 0.08] }),
];

export const elephant: Model = quadruped({
  ...GIANT,
  colors: { coat: "#9ea9c2", marking: "#666e8c" },
  holdsFood: true,
  tucksHead: true,
  torso: [12, 9.2, 8.6],
  legLength: 6,
  legRadius: 4.3,
  foot: { radii: [3.7, 2.1, 3.5], paint: TOENAILS },
  headAt: [12.5, 6, 0],
  headSize: 7.2,
  headTurn: 14,
  face: [TRUNK, ...EARS_AND_TUSKS],
  poses: { sleep: { face: [RESTING_TRUNK, ...EARS_AND_TUSKS] } },
});

export const rhinoceros: Model = quadruped({
  ...GIANT,
  colors: { coat: "#aaa5a8", marking: "#79727f" },
  torsoPaint: layered("coat", [both(stripes(10, 0.08, 0.1), above(-0.7)), "marking"]),
  legLength: 4.4,
  headTurn: 2,
  eyes: SIDE_EYES,
  face: [
    ...longFace({ reach: 2, radius: 0.68, paint: "coat" }),
    leafEars({ size: 0.5 }, 26),
    { from: [1.5, -0.1, 0], bend: [2.1, 0.5, 0], to: [2, 1.5, 0], radius: [0.4, 0.07], paint: "horn", adultOnly: true },
    { from: [1.5, -0.1, 0], to: [1.88, 0.65, 0], radius: [0.32, 0.1], paint: "horn" },
    { from: [0.9, 0.4, 0], to: [1, 0.95, 0], radius: [0.22, 0.08], paint: "horn", adultOnly: true },
  ],
  body: [bulge([4.5, 2, 0], [5.5, 6.6, 6.4])],
});

export const hippopotamus: Model = quadruped({
  ...GIANT,
  colors: { coat: "#a690b4", marking: "#73608a", belly: "#eebcc4" },
  torso: [11.5, 8, 7.8],
  torsoPaint: PALE_BELLY,
  legLength: 2.6,
  headAt: [11.5, 3, 0],
  headTurn: 14,
  eyes: { at: [0.64, 0.46, 0.62] },
  face: [
    { at: [1.05, -0.35, 0], radii: [0.85, 0.62, 0.98], group: "head" },
    { at: [0.9, -0.8, 0], radii: [0.85, 0.36, 0.86], paint: "belly" },
    {
      at: [1.5, 0.08, 0.36],
      radii: [0.2, 0.17, 0.2],
      paint: layered("coat", [patch([0.7, 0.7, 0.2], 34), "marking"]),
      paired: true,
      group: "head",
    },
    { at: [1.62, -0.82, 0.48], radii: [0.1, 0.19, 0.12], paint: "white", paired: true, adultOnly: true },
    { ...roundEars({ size: 0.26 }), at: [-0.2, 0.95, 0.65] },
  ],
  tail: tuftedTail(3, 1),
});

const BOAR_TORSO: Vector = [9, 5.8, 5];
/** Covers the stripes that only piglets wear. */
const BRISTLY_HIDE: Part = { ...bulge(ORIGIN, times(BOAR_TORSO, 1.06)), adultOnly: true };
const CREST: Part[] = row(
  6,
  { ...bulge([4.5, 5.8, 0], [1.2, 3, 1.4], "marking"), pitch: 18, adultOnly: true },
  [-5.5, 4.4, 0],
);

function pigletStripes({ direction }: SkinPoint): boolean {
  return Math.cos(9 * Math.atan2(direction[2], direction[1])) < -0.15;
}

export const boar: Model = quadruped({
  colors: { coat: "#957460", marking: "#54403c", belly: "#ecd0a0", pink: "#e3a09c" },
  diet: "fruit",
  scale: 1.15,
  torso: BOAR_TORSO,
  torsoPaint: layered("coat", [pigletStripes, "belly"]),
  legLength: 3.4,
  legRadius: 2.1,
  legPaint: SOCKS,
  foot: hoof(2.1),
  headAt: [9, 1.5, 0],
  headSize: 5.2,
  headTurn: 12,
  face: [
    { from: [0.5, -0.2, 0], to: [1.35, -0.38, 0], radius: [0.66, 0.4], group: "head" },
    { at: [1.66, -0.38, 0], radii: [0.18, 0.38, 0.44], paint: "pink" },
    nostrils([1.82, -0.36, 0.17]),
    pointedEars({ size: 0.6, spread: 0.4, paint: "marking", lining: "pink" }),
    horns({ from: [1.05, -0.62, 0.42], bend: [1.25, -0.6, 0.9], to: [1.25, 0.1, 0.95], radius: [0.2, 0.09] }),
    forelock("marking"),
  ],
  body: [BRISTLY_HIDE, ...CREST],
  tail: tuftedTail(4, 1),
});
