import { clamp } from "../../../numbers.ts";
import type { Framing } from "../rig/model.ts";
import type { Figure } from "../rig/pose.ts";
import { boundsOf } from "./raycast.ts";

/** A square of camera space. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

// Every length here is in head units.

/** The closest view leaves room for the shoulders. The widest cuts off the tips of horns, to keep the face large. */
const CLOSEST_SPAN = 3.9;
const WIDEST_SPAN = 5.1;
const PADDING = 0.24;
/** From the middle of the skull to the bottom edge, at the least. */
const CHIN_ROOM = 1.45;
/** The share of the spare width that goes behind the head, where the body is. */
const SHARE_BEHIND = 0.62;
/** The share of the spare height that goes above the head. */
const SHARE_ABOVE = 0.25;

/** Frames the head with its ears, horns and beak, and as much of the body as then fits. */
export function viewOf({ head, body, headCenter, headRadius }: Figure, { span, center }: Framing = {}): View {
  const [x, y] = headCenter;
  if (span && center) {
    const side = span * headRadius;
    return { left: x + center[0] * headRadius - side / 2, top: y + center[1] * headRadius + side / 2, side };
  }
  const face = boundsOf(head);
  const padding = PADDING * headRadius;
  const bottom = Math.min(face.bottom - padding, y - CHIN_ROOM * headRadius);
  const width = face.right - face.left + 2 * padding;
  const height = face.top + padding - bottom;
  const side = headRadius * (span ?? clamp(Math.max(width, height) / headRadius, CLOSEST_SPAN, WIDEST_SPAN));

  const spareHeight = side - height;
  const top = face.top + padding + (spareHeight > 0 ? SHARE_ABOVE : 1) * spareHeight;
  // A low animal sits on the bottom edge, rather than float above it.
  const groundedTop = boundsOf([...head, ...body]).bottom - padding + side;
  return { left: face.left - padding - SHARE_BEHIND * (side - width), top: Math.max(top, groundedTop), side };
}
