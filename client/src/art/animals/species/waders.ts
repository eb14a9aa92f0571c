import { bushyTail, skirt, tailFeathers } from "../anatomy/body.ts";
import { beak, forelock, SIDE_EYES } from "../anatomy/face.ts";
import { above, ahead, behind, below, layered, spots, tip } from "../anatomy/patterns.ts";
import { type BirdBuild, bird, type FamilyBuild } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

const WADER: FamilyBuild<BirdBuild> = {
  diet: "fish",
  scale: 1.15,
  torso: [6.6, 4.3, 4.1],
  torsoPitch: 10,
  legLength: 10,
  legRadius: 0.7,
  headAt: [5.5, 13, 0],
  headSize: 3.6,
  eyes: SIDE_EYES,
  neckRadius: 1.9,
};

export const flamingo: Model = bird({
  ...WADER,
  colors: { coat: "#ff9db2", marking: "#ef648b", belly: "#ffe8e2", accent: "#ee7392" },
  neckBow: 7,
  headAt: [5.5, 14, 0],
  face: [beak({ reach: 1.85, radius: 0.48, hook: 0.95, paint: layered("belly", [tip(0.5), "dark"]) })],
  tail: tailFeathers(3.6, 25, "coat"),
});

export const stork: Model = bird({
  ...WADER,
  colors: { coat: "#fbf9f4", marking: "#443f52", accent: "#ee573c" },
  wingPaint: layered("coat", [behind(-0.05), "marking"]),
  headAt: [6.5, 11.5, 0],
  neckRadius: 2.2,
  neckBow: 1.5,
  face: [beak({ reach: 3, radius: 0.38, hook: 0.28 })],
  tail: tailFeathers(4, -12, "marking"),
});

export const heron: Model = bird({
  ...WADER,
  colors: { coat: "#9fb0c9", marking: "#56627f", belly: "#f8f8f8", accent: "#eebc48" },
  torso: [7, 4.6, 4.3],
  torsoPitch: 22,
  wingPaint: layered("coat", [below(-0.35), "marking"]),
  neckBow: 6,
  neckPaint: layered("coat", [ahead(0.7), "belly"]),
  headPaint: layered("belly", [above(0.6), "marking"]),
  face: [
    beak({ reach: 2.8, radius: 0.34 }),
    { from: [-0.3, 0.8, 0], bend: [-1.5, 1, 0], to: [-2.2, 0.2, 0], radius: [0.26, 0.08], paint: "marking", sway: 0.2 },
  ],
  tail: tailFeathers(4, -25, "marking"),
});

export const emu: Model = bird({
  ...WADER,
  colors: { coat: "#9c8468", marking: "#62503f", belly: "#93b4d4", accent: "#7d7478" },
  diet: "seeds",
  torso: [7.8, 5.6, 5.4],
  torsoPitch: 0,
  torsoPaint: layered("coat", [spots(2.8, 0.9), "marking"]),
  wingPaint: "coat",
  legLength: 8,
  legRadius: 1.05,
  headAt: [7, 13, 0],
  headSize: 3.8,
  headPaint: layered("belly", [above(0.55), "marking"]),
  headTurn: 4,
  neckRadius: 2.3,
  neckBow: 2,
  neckPaint: layered("coat", [tip(0.5), "belly"]),
  face: [beak({ reach: 1.95, radius: 0.4, paint: "dark" }), forelock("marking")],
  body: skirt([6.6, 4.8, 5], "marking"),
  tail: bushyTail(4.4, -35, "coat"),
});
