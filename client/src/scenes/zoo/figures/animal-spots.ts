import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Size } from "@builazoo/shared/catalog/species-table";
import type { AnimalView } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";
import type { Spot } from "./spots.ts";

const BUILDS: Readonly<Record<Size, Pick<Spot, "width" | "height">>> = {
  small: { width: 28, height: 26 },
  medium: { width: 34, height: 36 },
  large: { width: 48, height: 42 },
};
const BABY_SCALE = 0.7;
/** How far from the middle of its tile it may stand. In a pond it keeps closer, to stay off the bank. */
const LEAN = { dry: { x: 11, y: 8 }, wet: { x: 7, y: 5 } };
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Where an animal could stand on its tile. Each has a place of its own that it prefers, so that a herd forms no grid. */
export function spotsFor(animal: AnimalView, isWet: boolean): [Spot, ...Spot[]] {
  const { x, y } = footingOn(animal);
  const scale = animal.stage === "baby" ? BABY_SCALE : 1;
  const build = BUILDS[SPECIES[animal.type].size];
  const [width, height] = [scale * build.width, scale * build.height];
  if (animal.stage === "egg") return [{ x, y: y - 4, width, height }];
  if (animal.place === "nursery") return [{ x, y, width, height }];

  const lean = isWet ? LEAN.wet : LEAN.dry;
  const at = (east: number, south: number): Spot => ({ x: x + east * lean.x, y: y + south * lean.y, width, height });
  const liking = (digit: number): number => Number.parseInt(animal.id.charAt(digit), 16) / 15 - 0.5;
  return [at(liking(0), liking(1)), ...WAYS.map((way) => at(way.x, way.y))];
}
