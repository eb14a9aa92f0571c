import type { Bitmap } from "../../bitmap.ts";
import type { Prop } from "../props.ts";
import { boundsOf, overlap } from "./bounds.ts";

// Light is laid over the whole scene at night. That is enough for the landscaping, whose lamps stand apart and in the
// open, but a player can put them anywhere.

/** The props, with no light shining through what stands in front, and no pool of light piled on another. */
export function relight(props: readonly Prop[]): Prop[] {
  const pooled = withRoomForAPool(props);
  const areas = props.map((prop) => ({ prop, bounds: boundsOf(prop) }));
  return props.map((prop) => {
    const { light } = prop;
    if (!light) return prop;
    const lit = boundsOf({ ...prop, bitmap: light.shine });
    const inFront = areas.filter((other) => other.prop.y > prop.y && overlap(other.bounds, lit));
    const shine = inFront.reduce((left, other) => masked({ ...prop, bitmap: left }, other.prop), light.shine);
    return { ...prop, light: pooled.has(prop) ? { ...light, shine } : { shine } };
  });
}

/** Pools add up to white, so a lamp that stands in a wider one's pool casts none. */
function withRoomForAPool(props: readonly Prop[]): Set<Prop> {
  const reachOf = ({ light }: Prop): number => light?.pool?.anchorX ?? 0;
  const kept: Prop[] = [];
  for (const prop of props.filter(reachOf).sort((a, b) => reachOf(b) - reachOf(a))) {
    if (kept.every((other) => Math.hypot(other.x - prop.x, other.y - prop.y) > reachOf(other))) kept.push(prop);
  }
  return new Set(kept);
}

/** The very same bitmap if nothing of it is hidden, so that lamps of a kind still share a texture. */
function masked(shine: Prop, cover: Prop): Bitmap {
  const [own, other] = [boundsOf(shine), boundsOf(cover)];
  let { bitmap } = shine;
  for (let y = Math.max(own.top, other.top); y < Math.min(own.bottom, other.bottom); y++) {
    for (let x = Math.max(own.left, other.left); x < Math.min(own.right, other.right); x++) {
      const alpha = 4 * ((y - own.top) * bitmap.width + x - own.left) + 3;
      const isCovered = cover.bitmap.pixels[4 * ((y - other.top) * cover.bitmap.width + x - other.left) + 3] === 255;
      if (!isCovered || !bitmap.pixels[alpha]) continue;
      if (bitmap === shine.bitmap) bitmap = { ...bitmap, pixels: bitmap.pixels.slice() };
      bitmap.pixels[alpha] = 0;
    }
  }
  return bitmap;
}
