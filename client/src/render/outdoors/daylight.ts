import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Rgb } from "../../art/bitmap.ts";
import { mix } from "../../numbers.ts";

export interface Daylight {
  /** What the scene's colours are multiplied by, as 0xRRGGBB. */
  readonly tint: number;
  /** From 0 by day to 1 by night. */
  readonly lamps: number;
}

interface Moment {
  readonly hour: number;
  readonly color: Rgb;
  readonly lamps: number;
}

export const BROAD_DAY: Daylight = { tint: 0xffffff, lamps: 0 };

const NOON: Rgb = [255, 255, 255];
/** Bright enough to tell one coat from another. */
const MOONLIGHT: Rgb = [136, 148, 214];
const MIDNIGHT: Moment = { hour: 0, color: MOONLIGHT, lamps: 1 };

const MOMENTS: readonly Moment[] = [
  MIDNIGHT,
  { hour: 4.5, color: MOONLIGHT, lamps: 1 },
  { hour: 5.75, color: [226, 178, 200], lamps: 0.6 },
  { hour: 6.75, color: [255, 224, 196], lamps: 0 },
  { hour: 8, color: NOON, lamps: 0 },
  { hour: 17.5, color: NOON, lamps: 0 },
  { hour: 19.25, color: [255, 226, 182], lamps: 0 },
  { hour: 20.5, color: [244, 190, 174], lamps: 0.7 },
  { hour: 22, color: MOONLIGHT, lamps: 1 },
  { ...MIDNIGHT, hour: 24 },
];

export function daylightAt(tick: number): Daylight {
  const hour = (tick % TICKS_PER_DAY) / TICKS_PER_HOUR;
  const next = MOMENTS.findIndex((moment) => moment.hour > hour);
  const [from = MIDNIGHT, to = MIDNIGHT] = [MOMENTS[next - 1], MOMENTS[next]];
  const progress = (hour - from.hour) / (to.hour - from.hour);
  const channel = (index: 0 | 1 | 2): number => Math.round(mix(from.color[index], to.color[index], progress));
  return { tint: (channel(0) << 16) | (channel(1) << 8) | channel(2), lamps: mix(from.lamps, to.lamps, progress) };
}
