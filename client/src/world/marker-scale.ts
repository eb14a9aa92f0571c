/** Under this zoom, a zoo's house and sign stop shrinking with the land, so that they can still be read and tapped. */
const SMALLEST_MARKER = 0.8;

/** Map units for each pixel of a marker. */
export function markerScale(zoom: number): number {
  return Math.max(1, SMALLEST_MARKER / zoom);
}
