import { around, paw, tailFeathers } from "../anatomy/body.ts";
import { beak, pointedEars } from "../anatomy/face.ts";
import { above, ahead, behind, below, both, layered, patch, spots, stripes } from "../anatomy/patterns.ts";
import type { BirdBuild, FamilyBuild } from "../anatomy/plans.ts";
import type { Material, Model, Part } from "../rig/model.ts";
import { flier } from "./flight.ts";

const RAPTOR: FamilyBuild<BirdBuild> = {
  diet: "meat",
  wingSpread: 8,
  scale: 1.2,
  torso: [7.6, 5.4, 5.2],
  torsoPitch: 48,
  legLength: 3.6,
  legRadius: 1.1,
  foot: { radii: [2.4, 1, 1.8], paint: "accent" },
  headAt: [4, 8.8, 0],
  headSize: 4.4,
  headTurn: 10,
};

export const eagle: Model = flier(
  {
    ...RAPTOR,
    colors: { coat: "#855a3a", marking: "#5c3f30", belly: "#fdfbf5", accent: "#f8bf38" },
    headPaint: "belly",
    face: [
      beak({ reach: 1.65, radius: 0.44, hook: 0.55 }),
      { at: [0.68, 0.44, 0.46], radii: [0.34, 0.1, 0.26], pitch: -14, paint: "belly", paired: true, adultOnly: true },
      ...ruff(0.72, 0.42, "belly"),
    ],
    tail: tailFeathers(5, -20, "belly"),
  },
  { length: 15, coverts: "coat", quills: "marking", tail: "belly" },
);

export const condor: Model = flier(
  {
    ...RAPTOR,
    colors: { coat: "#4e4a5e", marking: "#d9dae4", belly: "#ffffff", accent: "#97727c", pink: "#d99a94" },
    scale: 1.3,
    wingPaint: layered("coat", [both(behind(0.15), ahead(-0.55)), "marking"]),
    headAt: [6, 8.6, 0],
    headSize: 3.7,
    headPaint: "pink",
    face: [
      beak({ reach: 1.85, radius: 0.42, hook: 0.55, paint: "horn" }),
      { at: [0.62, 0.74, 0], radii: [0.6, 0.34, 0.2], pitch: -35, paint: "accent", adultOnly: true },
      ...ruff(0.9, 0.46, "belly"),
    ],
    tail: tailFeathers(5.4, -20, "coat"),
  },
  { length: 16, coverts: "marking", quills: "coat", tail: "coat" },
);

/** A collar of feathers under the head. */
function ruff(radius: number, puff: number, paint: Material): Part[] {
  return around(9, (angle) => ({
    at: [radius * Math.cos(angle) - 0.2, -0.95, radius * Math.sin(angle)],
    radii: [puff, puff, puff],
    paint,
    group: "ruff",
  }));
}

const OWL: FamilyBuild<BirdBuild> = {
  ...RAPTOR,
  scale: 1.1,
  holdsFood: true,
  bodyTurn: 14,
  looksBack: true,
  wing: [0.8, 0.55, 0.3],
  torso: [6.4, 5.6, 5.8],
  torsoPitch: 70,
  legLength: 2,
  headAt: [1.2, 7.6, 0],
  headSize: 5.8,
  skull: [0.95, 0.88, 1.1],
  headPaint: layered("coat", [patch([0.85, 0.02, 0.45], 33), "belly"]),
  headTurn: 22,
  eyes: { at: [0.82, 0.08, 0.5], iris: "accent" },
  tail: tailFeathers(3.4, 5, "marking"),
};

const FLECKS = spots(2.5, 0.95);

function owlBeak(paint: Material): Part {
  return { from: [0.92, -0.12, 0], to: [1.08, -0.44, 0], radius: [0.17, 0.07], paint };
}

export const owl: Model = flier(
  {
    ...OWL,
    colors: { coat: "#a9774c", marking: "#734d34", belly: "#f6e3bd", accent: "#f8ac30" },
    torsoPaint: layered("coat", [both(below(-0.45), FLECKS), "coat"], [below(-0.45), "belly"], [FLECKS, "marking"]),
    wingPaint: layered("marking", [stripes(3, 0.3), "belly"]),
    face: [owlBeak("accent"), pointedEars({ size: 0.5, width: 0.3, spread: 0.5, paint: "marking", lining: "marking" })],
  },
  { length: 15, coverts: "marking", quills: "belly", tail: "marking" },
);

const FLECKED = layered("coat", [FLECKS, "marking"]);

export const snowy_owl: Model = flier(
  {
    ...OWL,
    colors: { coat: "#f1f3f9", marking: "#777a90", belly: "#ffffff", accent: "#fbd034" },
    torsoPaint: layered("coat", [both(above(-0.75), FLECKS), "marking"]),
    wingPaint: FLECKED,
    legPaint: "belly",
    foot: paw(1.8),
    headPaint: layered("coat", [both(above(0.62), FLECKS), "marking"], [ahead(0.4), "belly"]),
    face: [owlBeak("dark")],
    tail: tailFeathers(3.4, 5, FLECKED),
  },
  { length: 15, coverts: "coat", quills: "marking", tail: "coat" },
);
