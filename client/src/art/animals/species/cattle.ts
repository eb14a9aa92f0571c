import { bobTail, bulge, bushyTail, hoof, scatter, skirt, tuftedTail } from "../anatomy/body.ts";
import { horns, leafEars, muzzle, nostrils } from "../anatomy/face.ts";
import { ahead, band, both, layered, SOCKS } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Material, Model, Part } from "../rig/model.ts";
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

export const bison: Model = quadruped({
  ...OX,
  colors: { coat: "#a87547", marking: "#6b4630", belly: "#b99a80" },
  torso: [10.5, 5.8, 5.4],
  legPaint: SOCKS,
  headAt: [12, 1.5, 0],
  face: [
    ...broadMuzzle("belly"),
    ...scatter(7, [0.6, 0.4, 0.62], 0).map(
      (at): Part => ({ at: add(at, [0.05, 0.62, 0]), radii: [0.36, 0.34, 0.36], paint: "marking", group: "mop" }),
    ),
    { from: [0.4, -0.75, 0], to: [0.4, -1.45, 0], radius: [0.5, 0.14], paint: "marking" },
    horns({ from: [0, 0.45, 0.85], bend: [0, 0.5, 1.65], to: [0.1, 1.3, 1.35], radius: [0.25, 0.08] }),
  ],
  body: [bulge([3.6, 2.4, 0], [7, 8.2, 6.6], "marking")],
});

export const yak: Model = quadruped({
  ...OX,
  colors: { coat: "#6e6278", marking: "#463d50", belly: "#f1e9df" },
  headPaint: layered("coat", [both(ahead(0.3), band(0, 0.26)), "belly"]),
  face: [
    ...broadMuzzle("belly"),
    ...fringe("marking", 0.55),
    leafEars({ size: 0.36 }, 100),
    horns({ from: [-0.1, 0.6, 0.7], bend: [-0.1, 0.6, 2.2], to: [-0.1, 1.8, 1.6], radius: [0.24, 0.08] }),
  ],
  body: [bulge([3.8, 3.4, 0], [5, 5.2, 4.6]), ...skirt(OX_TORSO, "marking")],
  tail: bushyTail(4.6, -55, "belly"),
});

export const highland_cow: Model = quadruped({
  ...OX,
  colors: { coat: "#cf7434", marking: "#e99a50", belly: "#f6cdb0" },
  headAt: [11, 4.5, 0],
  headSize: 5.7,
  eyes: { at: [0.8, 0.02, 0.58], small: true },
  face: [
    ...broadMuzzle("belly"),
    ...fringe("marking", 0.3),
    leafEars({ size: 0.42, lining: "belly" }, 98),
    horns({ from: [-0.1, 0.62, 0.7], bend: [0, 0.5, 2.2], to: [0.2, 1.45, 2.2], radius: [0.23, 0.08] }),
  ],
  body: skirt(OX_TORSO, "coat"),
});

function wool(count: number, radii: Vector, curl: number, center: Vector): Part[] {
  return scatter(count, radii, -0.7).map((at) => ({ at: add(center, at), radii: [curl, curl, curl], group: "wool" }));
}

export const sheep: Model = quadruped({
  colors: { coat: "#fbf6ea", marking: "#b39c94" },
  diet: "leaves",
  scale: 1.22,
  torso: [7.6, 5.4, 5.2],
  legLength: 4.2,
  legRadius: 1.6,
  legPaint: "marking",
  foot: hoof(1.6),
  headAt: [9.5, 4.5, 0],
  headSize: 4.5,
  headPaint: "marking",
  face: [
    ...muzzle({ reach: 1.35, radius: 0.56, paint: "marking", nose: "pink" }),
    leafEars({ size: 0.52, paint: "marking" }, 92),
    ...wool(7, [0.45, 0.2, 0.5], 0.38, [-0.1, 0.8, 0]),
  ],
  body: wool(30, [6.8, 4.4, 4.4], 2.5, ORIGIN),
  tail: bobTail(2.2),
});
