import { tailFeathers } from "../anatomy/body.ts";
import { behind, layered } from "../anatomy/patterns.ts";
import { type BirdBuild, bird } from "../anatomy/plans.ts";
import type { Ellipsoid, Material, Model, Part } from "../rig/model.ts";
import type { Vector } from "../rig/space.ts";

interface Wings {
  /** From the shoulder to the tip. */
  readonly length: number;
  readonly coverts: Material;
  readonly quills: Material;
  readonly tail: Material;
}

/** A bird that gets about on the wing, just clear of the ground. */
export function flier(build: BirdBuild, wings: Wings): Model {
  const [length, height, width] = build.torso;
  const flying: Partial<Model> = {
    gait: "fly",
    tilt: 14,
    bodyTurn: 8,
    torso: [length, 0.8 * height, 0.8 * width],
    torsoPitch: 12,
    headAt: [length + 0.1 * build.headSize, 0.6 * height + 0.5 * build.headSize, 0],
    body: spreadWings([0.5, 0.4 * height, 0.5 * width], wings),
    tailAt: [-0.85 * length, -0.5, 0],
    tail: tailFeathers(4.6, 0, wings.tail),
    legs: [],
  };
  return { ...bird(build), poses: { walk: flying } };
}

function spreadWings(hinge: Vector, { length, coverts, quills }: Wings): Part[] {
  const [x, y, z] = hinge;
  const arm: Ellipsoid = {
    at: [x - 0.5, y + 0.1 * length, z + 0.36 * length],
    radii: [4.2, 1, 0.44 * length],
    roll: -15,
    paint: layered(coverts, [behind(-0.5), quills]),
    hinge,
    flap: 30,
    sweep: 5,
    paired: true,
    group: "wing",
  };
  const feathers = [0, 1, 2].map(
    (index): Part => ({
      ...arm,
      at: [x + 1.2 - 2.5 * index, y + 0.2 * length, z + (0.76 - 0.05 * index) * length],
      radii: [1.4, 0.8, 0.3 * length],
      yaw: 16 * index,
      paint: quills,
    }),
  );
  return [arm, ...feathers];
}
