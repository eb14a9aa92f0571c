import { bushyTail, paw, raisedTail, wreath } from "../anatomy/body.ts";
import { pointedEars, roundEars } from "../anatomy/face.ts";
import { above, band, behind, below, both, layered, PALE_BELLY, spots, stripes, tip } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Material, Model, Paint, Part, SkinPoint } from "../rig/model.ts";

const CAT: FamilyBuild = {
  diet: "meat",
  torso: [9.5, 5.3, 5.3],
  legLength: 5,
  legRadius: 2.7,
  foot: paw(2.2),
  headAt: [10, 6, 0],
  headSize: 5.9,
  skull: [0.98, 0.93, 1.08],
};

function whiskerPads(nose: Material): Part[] {
  return [
    { at: [0.8, -0.4, 0.2], radii: [0.36, 0.3, 0.34], paint: "belly", paired: true, group: "head" },
    { at: [0.72, -0.64, 0], radii: [0.28, 0.2, 0.28], paint: "belly", group: "head" },
    { at: [1.1, -0.18, 0], radii: [0.14, 0.13, 0.21], paint: nose, group: "head" },
  ];
}

const MANE = { paint: "marking", group: "mane", adultOnly: true } as const;

/** Hidden under the adult's, and enough to tell a cub from any other cat. */
const CUB_MANE = wreath(12, 0.98, { at: [-0.3, 0, 0], radii: [0.32, 0.28, 0.28], paint: "marking", group: "mane" });

export const lion: Model = quadruped({
  ...CAT,
  colors: { coat: "#efb650", marking: "#a9542a" },
  scale: 1.35,
  torsoPaint: PALE_BELLY,
  headAt: [10, 7, 0],
  face: [
    ...whiskerPads("dark"),
    { ...roundEars({ size: 0.33, lining: "marking" }), at: [0.2, 0.9, 0.72] },
    { ...MANE, at: [-0.55, -0.08, 0], radii: [0.85, 1.4, 1.4] },
    ...CUB_MANE,
    ...wreath(12, 1.22, { ...MANE, at: [-0.32, -0.1, 0], radii: [0.5, 0.43, 0.43] }),
  ],
  tail: raisedTail(1, layered("coat", [tip(0.8), "marking"])).concat({
    at: [-6.5, 7.5, 0],
    radii: [1.9, 2.2, 1.9],
    paint: "marking",
  }),
});

function cheekStripes({ direction }: SkinPoint): boolean {
  return Math.abs(direction[2]) > 0.8 && Math.sin(direction[1] * 13) > 0.25;
}

export const tiger: Model = quadruped({
  ...CAT,
  colors: { coat: "#f68e30", marking: "#4b2e33", belly: "#fff7ea" },
  scale: 1.32,
  torso: [10.5, 5.5, 5.5],
  torsoPaint: layered("coat", [below(-0.62), "belly"], [stripes(4.4, 0.36, 0.25), "marking"]),
  legPaint: layered("coat", [both(stripes(4, 0.3), tip(0.3)), "marking"]),
  headPaint: layered(
    "coat",
    [below(-0.36), "belly"],
    [cheekStripes, "marking"],
    [both(both(above(0.5), band(0, 0.3)), stripes(2.4)), "marking"],
  ),
  face: [...whiskerPads("pink"), roundEars({ size: 0.36, paint: "marking", lining: "belly" })],
  tail: raisedTail(1.3, layered("coat", [stripes(4), "marking"])),
});

const SPOTTED: Paint = layered("coat", [below(-0.6), "belly"], [spots(3.6, 1.35), "marking"]);

export const lynx: Model = quadruped({
  ...CAT,
  colors: { coat: "#cfa87e", marking: "#6f4c38" },
  scale: 1.2,
  torso: [7.5, 4.4, 4.3],
  legLength: 5.6,
  legRadius: 2.2,
  legPaint: SPOTTED,
  headAt: [7.5, 6, 0],
  headSize: 5.2,
  torsoPaint: SPOTTED,
  face: [
    ...whiskerPads("pink"),
    pointedEars({ size: 0.7, tipped: "dark" }),
    { from: [-0.1, 1.35, 0.75], to: [-0.1, 1.75, 0.72], radius: [0.09, 0.04], paint: "dark", paired: true },
    {
      from: [0.15, -0.3, 0.75],
      to: [0.15, -1.1, 1.25],
      radius: [0.48, 0.1],
      paint: layered("belly", [tip(0.72), "marking"]),
      paired: true,
      group: "head",
    },
  ],
  tail: bushyTail(2.6, 40, layered("coat", [behind(-0.2), "dark"])),
});

export const snow_leopard: Model = quadruped({
  ...CAT,
  colors: { coat: "#dcdde2", marking: "#55556c", belly: "#ffffff" },
  scale: 1.1,
  torsoPaint: SPOTTED,
  legPaint: SPOTTED,
  headPaint: layered(
    "coat",
    [both(above(0.4), spots(2.6, 0.9)), "marking"],
    [both(behind(0.3), spots(3, 1)), "marking"],
  ),
  face: [...whiskerPads("pink"), roundEars({ size: 0.33, paint: "marking", lining: "belly" })],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-10, -5, 0],
      curl: [-10, 11, 0],
      to: [-3, 9, 0],
      radius: [1.9, 2.2],
      paint: layered("coat", [stripes(4.4, 0.3), "marking"]),
      sway: 1.5,
    },
  ],
});
