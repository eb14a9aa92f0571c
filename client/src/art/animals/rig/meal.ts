import type { Diet, Model, Part } from "./model.ts";
import { type Beat, type Solid, solidsOf } from "./solids.ts";
import { add, mirrored, nested, pointIn, type Space, type Vector, WORLD } from "./space.ts";

/** Each is built flat, to be seen from the side, in pixels of the image. */
const FOODS: Readonly<Record<Diet, readonly Part[]>> = {
  leaves: [-48, 0, 48].map((degrees) => ({
    at: [degrees / 19, degrees === 0 ? 1.2 : 0, 0],
    radii: [1.3, 3.2, 1],
    pitch: -degrees,
    paint: "food",
  })),
  meat: [
    { at: [-0.6, 0, 0], radii: [3.2, 2.5, 2.4], pitch: 20, paint: "food" },
    { from: [1, 0.5, 0], to: [4.6, 1.8, 0], radius: [0.7, 0.7], paint: "white" },
    { at: [5, 2, 0], radii: [1, 1.6, 1], pitch: 20, paint: "white" },
  ],
  fish: [
    { at: [0, 0, 0], radii: [3.8, 2, 1.2], paint: "food" },
    { at: [4.4, 1, 0], radii: [2, 0.9, 0.8], pitch: 45, paint: "food" },
    { at: [4.4, -1, 0], radii: [2, 0.9, 0.8], pitch: -45, paint: "food" },
    { at: [-2, 0.4, 1], radii: [0.6, 0.6, 0.6], paint: "dark" },
  ],
  seeds: [
    {
      at: [0.6, 0, 0],
      radii: [3.8, 1.9, 1.8],
      pitch: 20,
      paint: ({ position }) => (Math.round(position[0]) % 2 ? "food" : "horn"),
    },
    { from: [3, 1, 0], to: [5.4, 1.9, 0], radius: [0.7, 0.7], paint: "food" },
  ],
  fruit: [
    { at: [0, 0, 0], radii: [3, 2.7, 2.7], paint: "food" },
    { from: [0, 2, 0], to: [0.8, 4, 0], radius: [0.6, 0.6], paint: "dark" },
  ],
};

/** How far the food stands toward the viewer, in pixels of the image, so that the muzzle does not hide it. */
const FOREGROUND = 4;

/** The food at an animal's mouth, or on the ground below it. `mouth` is measured in `ground`. */
export function mealOf({ diet, holdsFood }: Model, ground: Space, mouth: Vector, beat: Beat): Solid[] {
  const place = pointIn(ground, holdsFood ? add(mouth, [0.3, -1.2, 0]) : [mouth[0] + 1.5, 1.5, mouth[2]]);
  const size = Math.min(1.25, 0.35 + 0.52 * ground.scale);
  const facingRight = nested(WORLD, add(place, [0, 0, FOREGROUND]), {}, size);
  const plate = ground.forward[0] > 0 ? facingRight : mirrored(nested(facingRight, [0, 0, 0], { yaw: 180 }));
  return solidsOf(
    FOODS[diet].map((part) => ({ ...part, group: "meal" })),
    plate,
    "meal",
    beat,
  );
}
