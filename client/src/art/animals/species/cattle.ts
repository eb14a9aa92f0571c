import { bobTail, bulge, bushyTail, hoof, scatter, shag, skirt, tuftedTail } from "../anatomy/body.ts";
import { horns, leafEars, muzzle, nostrils } from "../anatomy/face.ts";
import { ahead, band, below, both, layered, SOCKS, tip } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Ellipsoid, Material, Model, Part } from "../rig/model.ts";
import { add, ORIGIN, type Vector } from "../rig/space.ts";

const OX_TORSO: Vector = [10.5, 6.6, 6.2];

const OX: FamilyBuild = {
  diet: "leaves",
  scale: 1.35,
  torso: OX_TORSO,
  legLength: 4.4,
  legRadius: 2.7,
  foot: hoof(2.7),
  headAt: [11.5, 3, 0],
  headSize: 5.4,
  tail: tuftedTail(7, 1.5),
};

function broadMuzzle(paint: Material): Part[] {
  return [{ at: [0.85, -0.48, 0], radii: [0.55, 0.46, 0.66], paint, group: "head" }, nostrils([1.32, -0.36, 0.27])];
}

/** Locks that hang over the brow, down to `hem` head units above the middle of the skull. */
function fringe(paint: Material, hem: number): Part[] {
  const locks = [-0.55, -0.2, 0.2, 0.55].map(
    (z): Part => ({
      from: [0.2, 0.85, 0.6 * z],
      bend: [0.85, 0.9, z],
      to: [0.98 - z * z, hem, 1.1 * z],
      radius: [0.36, 0.14],
    }),
  );
  return locks.map((lock) => ({ ...lock, paint, group: "fringe" }));
}

function wool(count: number, radii: Vector, curl: number, center: Vector, paint?: Material): Part[] {
  const lock: Ellipsoid = { at: center, radii: [curl, curl, curl], paint, group: "wool" };
  return scatter(count, radii, -0.7).map((at) => ({ ...lock, at: add(center, at) }));
}

export const bison: Model = quadruped({
  ...OX,
  colors: { coat: "#b5814d", marking: "#68422f", belly: "#b99a80" },
  torso: [10.5, 5.8, 5.4],
  legPaint: SOCKS,
  headAt: [12, 1.5, 0],
  dozesAt: [12, 3, 0],
  face: [
    ...broadMuzzle("belly"),
    ...scatter(7, [0.6, 0.4, 0.62], 0).map(
      (at): Part => ({ at: add(at, [0.05, 0.62, 0]), radii: [0.36, 0.34, 0.36], paint: "marking", group: "mop" }),
    ),
    { from: [0.4, -0.75, 0], to: [0.4, -1.45, 0], radius: [0.5, 0.14], paint: "marking" },
    horns({ from: [0, 0.5, 0.85], bend: [0, 0.65, 1.6], to: [0.1, 1.4, 1.3], radius: [0.25, 0.08] }),
  ],
  body: [bulge([3.6, 2.4, 0], [7, 8.2, 6.6], "marking"), ...wool(22, [5.6, 7, 5.4], 2.2, [3.6, 2.4, 0], "marking")],
});

const FROSTED = layered("marking", [below(-0.25), "belly"]);

export const yak: Model = quadruped({
  ...OX,
  colors: { coat: "#6e6278", marking: "#463d50", belly: "#f1e9df" },
  headPaint: layered("coat", [both(ahead(0.3), band(0, 0.26)), "belly"]),
  face: [
    ...broadMuzzle("belly"),
    ...fringe("marking", 0.55),
    leafEars({ size: 0.36 }, 100),
    horns({ from: [-0.1, 0.7, 0.6], bend: [-0.1, 1, 1.9], to: [-0.1, 2.1, 1.4], radius: [0.26, 0.09] }),
  ],
  body: [bulge([3.8, 3.4, 0], [5, 5.2, 4.6]), ...skirt(OX_TORSO, FROSTED), ...shag(22, OX_TORSO, 4, "coat")],
  tail: bushyTail(4.6, -55, "belly"),
});

export const highland_cow: Model = quadruped({
  ...OX,
  colors: { coat: "#c8662c", marking: "#f2ab5e", belly: "#f6cdb0" },
  headAt: [11, 4.5, 0],
  headSize: 5.7,
  eyes: { at: [0.8, 0.02, 0.58], small: true },
  face: [
    ...broadMuzzle("belly"),
    ...fringe("marking", 0.3),
    leafEars({ size: 0.42, lining: "belly" }, 98),
    horns({ from: [-0.1, 0.7, 0.7], bend: [0, 0.8, 2.1], to: [0.1, 1.7, 2.2], radius: [0.25, 0.08] }),
  ],
  body: shag(28, OX_TORSO, 4.6, layered("coat", [tip(0.62), "marking"])),
});

export const sheep: Model = quadruped({
  colors: { coat: "#fbf6ea", marking: "#8f7d86" },
  diet: "leaves",
  scale: 1.22,
  torso: [7.6, 5.4, 5.2],
  legLength: 4.2,
  legRadius: 1.6,
  legPaint: "marking",
  foot: hoof(1.6),
  headAt: [10, 5, 0],
  headSize: 4.5,
  headPaint: "marking",
  face: [
    ...muzzle({ reach: 1.35, radius: 0.56, paint: "marking", nose: "pink" }),
    leafEars({ size: 0.6, paint: "marking" }, 88),
    ...wool(7, [0.4, 0.2, 0.45], 0.36, [-0.2, 0.85, 0]),
  ],
  body: wool(20, [6.8, 4.6, 4.6], 2.8, ORIGIN),
  tail: bobTail(2.2),
});
