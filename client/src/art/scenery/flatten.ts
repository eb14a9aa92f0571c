import { isOnPlot, type Plot } from "@builazoo/shared/rules/land/plot";
import { type Bitmap, createBitmap, stamp } from "../bitmap.ts";
import { TILE } from "./ground.ts";
import type { Prop } from "./props.ts";

// A large plot has near a thousand props, and each costs a little in every frame. Most can share a picture.

/** The outermost trees reach this far past the ground's edge. */
const OVERHANG = 3 * TILE;
/** Props in one row are joined across a path, up to so many pixels in all. */
const RUN = { gap: 2 * TILE, length: 12 * TILE };
/** A taller prop keeps the picture that it shares with its kind. Rows of trees would fill the atlas with copies. */
const TALLEST_JOINED = 2 * TILE;

/** The ground with the woods round the plot painted on, since nothing walks there, and the low props joined in runs. */
export function flatten(plot: Plot, ground: Bitmap, props: readonly Prop[]): { floor: Bitmap; upright: Prop[] } {
  const isInWoods = ({ x, y }: Prop): boolean => !isOnPlot(plot, Math.floor(x / TILE), Math.floor(y / TILE));
  const floor = padded(ground);
  for (const { bitmap, x, y } of props.filter(isInWoods)) stampAt(floor, bitmap, x, y);
  const onPlot = props.filter((prop) => !isInWoods(prop));
  const isTall = ({ bitmap }: Prop): boolean => bitmap.height > TALLEST_JOINED;
  const runs = [...runsOf(onPlot.filter((prop) => !isTall(prop))), ...onPlot.filter(isTall).map((prop): Run => [prop])];
  return { floor, upright: runs.map(joined) };
}

function padded({ width, height, anchorX, anchorY, pixels }: Bitmap): Bitmap {
  const larger = createBitmap(width + 2 * OVERHANG, height + 2 * OVERHANG, anchorX + OVERHANG, anchorY + OVERHANG);
  for (let y = 0; y < height; y++) {
    larger.pixels.set(
      pixels.subarray(4 * y * width, 4 * (y + 1) * width),
      4 * ((y + OVERHANG) * larger.width + OVERHANG),
    );
  }
  return larger;
}

type Run = [first: Prop, ...others: Prop[]];

/** Props at the very same depth, so that whatever is behind one is behind them all. */
function runsOf(props: readonly Prop[]): Run[] {
  const runs: Run[] = [];
  for (const prop of props.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const run = runs.at(-1);
    const [first, last] = [run?.[0], run?.at(-1)];
    const follows = first && last?.y === prop.y && prop.x - last.x <= RUN.gap && prop.x - first.x <= RUN.length;
    if (run && follows) run.push(prop);
    else runs.push([prop]);
  }
  return runs;
}

function joined(run: Run): Prop {
  const [first] = run;
  if (run.length === 1) return { x: first.x, y: first.y, bitmap: first.bitmap };
  const furthest = (reach: (bitmap: Bitmap, x: number) => number): number =>
    Math.ceil(Math.max(...run.map(({ bitmap, x }) => reach(bitmap, x - first.x))));
  const [left, top] = [furthest(({ anchorX }, x) => anchorX - x), furthest(({ anchorY }) => anchorY)];
  const right = furthest(({ width, anchorX }, x) => x + width - anchorX);
  const bitmap = createBitmap(left + right, top + furthest(({ height, anchorY }) => height - anchorY), left, top);
  for (const prop of run) stampAt(bitmap, prop.bitmap, prop.x - first.x, 0);
  return { x: first.x, y: first.y, bitmap };
}

/** From the target's own anchor. */
function stampAt(target: Bitmap, picture: Bitmap, x: number, y: number): void {
  stamp(target, picture, Math.round(target.anchorX + x), Math.round(target.anchorY + y));
}
