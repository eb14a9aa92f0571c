import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import type { Part } from "../drawing/parts.ts";

/** A decoration's anchor is in the middle of its footprint's width, and so many pixels above its bottom edge. */
export const FOOT_INSET = 8;

/** How one kind of decoration is drawn. */
export interface Design {
  /** From back to front, around the anchor. In winter, snow is added to those that are `exposed`. */
  readonly parts: (season: Season) => readonly Part[];
  /** How many pixels its light reaches to either side, if it has `luminous` parts or a `pane`. */
  readonly lightReach?: number;
  /** It lies under whoever walks there. */
  readonly isFlat?: boolean;
  /** Visitors walk through it, so it spans a path instead of standing aside. */
  readonly isArch?: boolean;
}

export type Designs = Readonly<Partial<Record<DecorationKind, Design>>>;
