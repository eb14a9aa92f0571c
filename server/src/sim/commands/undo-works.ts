import { refuse } from "@builazoo/shared/protocol/refusals";
import { withOwned } from "@builazoo/shared/rules/land/decorating";
import { changePlot } from "../land/grounds.ts";
import { plotBefore, undoableStrokes } from "../land/strokes.ts";
import { refund } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** Takes back the latest works, and their price. */
export function undoWorks(zoo: Zoo): Outcome {
  const strokes = undoableStrokes(zoo);
  const latest = strokes.pop();
  if (!latest) return refuse("nothing_to_undo");

  refund(zoo, latest.price, latest.reason);
  if (latest.bought) zoo.decorationsOwned = withOwned(zoo.decorationsOwned, latest.bought, -1);
  return accept(...changePlot(zoo, plotBefore(zoo.plot, latest), strokes));
}
