import { bulge, bushyTail, paw } from "../anatomy/body.ts";
import { cheekTufts, pointedEars, snout } from "../anatomy/face.ts";
import {
  above,
  ahead,
  band,
  behind,
  below,
  both,
  layered,
  PALE_CHEEKS,
  PALE_CHEST,
  SOCKS,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

const DOG: FamilyBuild = {
  diet: "meat",
  torso: [7.5, 4.2, 4],
  torsoPaint: PALE_CHEST,
  legLength: 4.6,
  legRadius: 1.9,
  foot: paw(1.6),
  headAt: [7.5, 5.5, 0],
  headSize: 5.2,
  skull: [0.95, 0.88, 1.05],
  headPaint: PALE_CHEEKS,
  headTurn: 12,
};

const PALE_TIP = layered("coat", [behind(-0.45), "belly"]);
const DARK_TIP = layered("coat", [behind(-0.6), "marking"]);

export const fox: Model = quadruped({
  ...DOG,
  colors: { coat: "#f07c32", marking: "#57353a", belly: "#fffaf0" },
  legLength: 3.8,
  legPaint: SOCKS,
  foot: paw(1.5, "marking"),
  face: [...snout({ reach: 1.7, radius: 0.42 }), pointedEars({ size: 0.9, tipped: "marking" }), cheekTufts("belly")],
  tail: bushyTail(6.4, 28, PALE_TIP),
});

export const fennec: Model = quadruped({
  ...DOG,
  colors: { coat: "#f3d39b", marking: "#c08a54", belly: "#fffaf0" },
  scale: 1.06,
  torso: [5.6, 3.4, 3.3],
  legLength: 3,
  legRadius: 1.5,
  foot: paw(1.3),
  headAt: [5.5, 4.5, 0],
  headSize: 4.8,
  face: [
    ...snout({ reach: 1.5, radius: 0.36 }),
    {
      from: [-0.25, 0.95, 0.75],
      to: [-0.2, 2.35, 1.9],
      radius: [0.62, 0.08],
      paint: layered("coat", [both(ahead(0.6), tip(0.03)), "pink"], [behind(-0.4), "marking"]),
      paired: true,
    },
    cheekTufts("belly"),
  ],
  tail: bushyTail(5, 12, DARK_TIP),
});

export const arctic_fox: Model = quadruped({
  ...DOG,
  colors: { coat: "#eef3fb", marking: "#a9b9d6", belly: "#ffffff" },
  torso: [6.6, 4.6, 4.5],
  legLength: 2.8,
  headAt: [6.5, 5, 0],
  face: [
    ...snout({ reach: 1.55, radius: 0.4 }),
    pointedEars({ size: 0.75, lining: "pink", tipped: "marking" }),
    cheekTufts("belly"),
  ],
  body: [bulge([4.5, 0.5, 0], [3.6, 4.2, 4.4], "belly")],
  tail: bushyTail(7, 42, layered("coat", [behind(-0.5), "marking"])),
});

export const dingo: Model = quadruped({
  ...DOG,
  colors: { coat: "#dfa055", marking: "#9d6231" },
  scale: 1.15,
  legLength: 5.4,
  headAt: [8, 6.2, 0],
  headSize: 4.8,
  neckRadius: 3,
  face: [...snout({ reach: 1.65, radius: 0.5 }), pointedEars({ size: 0.8, lining: "pink" })],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-6, 1, 0],
      to: [-3, 7, 0],
      radius: [1.7, 1.1],
      paint: layered("coat", [tip(0.7), "belly"]),
      sway: 2,
    },
  ],
});

export const wolf: Model = quadruped({
  ...DOG,
  colors: { coat: "#949bb0", marking: "#5c6078", belly: "#f3f1ee" },
  scale: 1.2,
  torso: [8.4, 4.5, 4.2],
  torsoPaint: layered("coat", [above(0.62), "marking"], [below(-0.6), "belly"]),
  legLength: 5.4,
  legRadius: 2.1,
  headAt: [8.8, 5.8, 0],
  headSize: 5,
  headPaint: layered("coat", [below(-0.18), "belly"], [both(above(0.3), band(0, 0.22)), "marking"]),
  face: [...snout({ reach: 1.75, radius: 0.5 }), pointedEars({ size: 0.8, tipped: "marking" }), cheekTufts("belly")],
  body: [bulge([5.2, 0.6, 0], [4.2, 5, 4.7], PALE_CHEST)],
  tail: bushyTail(5.6, -22, DARK_TIP),
});
