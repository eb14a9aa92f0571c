import type { Solid } from "../rig/solids.ts";
import { dot, lengthOf, stretch, type Vector } from "../rig/space.ts";

/** A rectangle of camera space, where y is up. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The size of an image, and the pixel corner that the camera's origin falls on. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly anchorX: number;
  readonly anchorY: number;
}

/** What the ray through each pixel meets first. */
export interface Hits extends Viewport {
  /** Greater is nearer. */
  readonly depths: Float32Array;
  /** An index into the solids, or `NOTHING`. */
  readonly solids: Int16Array;
  /** A number for the solid's group, or `NOTHING`. */
  readonly groups: Int16Array;
}

export const NOTHING = -1;

export function boundsOf(solids: readonly Solid[]): Bounds {
  const boxes = solids.map(boxOf);
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.min(...boxes.map((box) => box.bottom)),
    top: Math.max(...boxes.map((box) => box.top)),
  };
}

/** The camera is orthographic, so every ray runs along z and each solid is tested only inside its own box. */
export function raycast(solids: readonly Solid[], viewport: Viewport): Hits {
  const area = viewport.width * viewport.height;
  const hits: Hits = {
    ...viewport,
    depths: new Float32Array(area).fill(Number.NEGATIVE_INFINITY),
    solids: new Int16Array(area).fill(NOTHING),
    groups: new Int16Array(area).fill(NOTHING),
  };
  const groupNames = [...new Set(solids.map((solid) => solid.group))];
  for (const [index, solid] of solids.entries()) castSolid(hits, solid, index, groupNames.indexOf(solid.group));
  return hits;
}

function castSolid(hits: Hits, solid: Solid, solidIndex: number, groupIndex: number): void {
  const { width, height, anchorX, anchorY, depths, solids, groups } = hits;
  const [centerX, centerY, centerZ] = solid.space.origin;
  const [rightward, upward, ray] = [unitStep(solid, 0), unitStep(solid, 1), unitStep(solid, 2)];
  // In the space where the solid is a unit sphere, a hit solves |x·rightward + y·upward + z·ray|² = 1 for z.
  const [xx, yy, zz] = [dot(rightward, rightward), dot(upward, upward), dot(ray, ray)];
  const [xy, xz, yz] = [dot(rightward, upward), dot(rightward, ray), dot(upward, ray)];
  const box = boxOf(solid);
  const firstColumn = Math.max(0, Math.floor(anchorX + box.left));
  const endColumn = Math.min(width, Math.ceil(anchorX + box.right));
  const endRow = Math.min(height, Math.ceil(anchorY - box.bottom));

  for (let row = Math.max(0, Math.floor(anchorY - box.top)); row < endRow; row++) {
    const y = anchorY - row - 0.5 - centerY;
    for (let column = firstColumn; column < endColumn; column++) {
      const x = column + 0.5 - anchorX - centerX;
      const halfLinear = x * xz + y * yz;
      const discriminant = halfLinear * halfLinear - zz * (x * x * xx + 2 * x * y * xy + y * y * yy - 1);
      if (discriminant < 0) continue;
      const depth = centerZ + (Math.sqrt(discriminant) - halfLinear) / zz;
      const pixel = row * width + column;
      if (depth <= (depths[pixel] ?? depth)) continue;
      depths[pixel] = depth;
      solids[pixel] = solidIndex;
      groups[pixel] = groupIndex;
    }
  }
}

/** One pixel along an axis of the camera, in the space where the solid is a unit sphere. */
function unitStep({ space, radii }: Solid, axis: 0 | 1 | 2): Vector {
  return [space.forward[axis] / radii[0], space.up[axis] / radii[1], space.side[axis] / radii[2]];
}

function boxOf({ space, radii }: Solid): Bounds {
  const { origin, forward, up, side } = space;
  const halfWidth = lengthOf(stretch([forward[0], up[0], side[0]], radii));
  const halfHeight = lengthOf(stretch([forward[1], up[1], side[1]], radii));
  const [x, y] = origin;
  return { left: x - halfWidth, right: x + halfWidth, bottom: y - halfHeight, top: y + halfHeight };
}
