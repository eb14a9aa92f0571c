import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import type { Part } from "../drawing/parts.ts";

/** How one kind of decoration is drawn. */
export interface Design {
  /** From back to front, around the anchor that `footOf` places. In winter, snow is added to those that are `exposed`. */
  readonly parts: (season: Season) => readonly Part[];
  /** How many pixels its light reaches to either side, if it has `luminous` parts or a `pane`. */
  readonly lightReach?: number;
  /** It lies under whoever walks there. */
  readonly isFlat?: boolean;
}

export type Designs = Readonly<Partial<Record<DecorationKind, Design>>>;
