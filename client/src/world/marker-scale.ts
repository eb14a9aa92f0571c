/** Under this zoom, a zoo's house and sign shrink more slowly than the land, so that they can still be read. */
const HOLD_BACK_UNDER = 0.9;
const HOLD_BACK = 0.6;

/** Map units for each pixel of a marker. */
export function markerScale(zoom: number): number {
  return Math.max(1, (HOLD_BACK_UNDER / zoom) ** HOLD_BACK);
}
