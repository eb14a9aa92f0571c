import type { DecorationKind, FenceStyle, PathStyle } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import type { Bitmap } from "../art/bitmap.ts";
import { figureWorker } from "./drawing-workers.ts";
import { whenDrawn } from "./pictures.ts";

export function decoration(kind: DecorationKind, season: Season): Bitmap | undefined {
  return whenDrawn(["decoration", kind, season], () => figureWorker.drawDecoration(kind, season));
}

export function fenceSample(style: FenceStyle): Bitmap | undefined {
  return whenDrawn(["fence", style], () => figureWorker.drawFenceSample(style));
}

export function pathSample(style: PathStyle): Bitmap | undefined {
  return whenDrawn(["path", style], () => figureWorker.drawPathSample(style));
}
