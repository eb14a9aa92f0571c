import type { Game } from "../../state/game.ts";

export function canUndo(game: Game): boolean {
  const { worksite, panel, home } = game;
  if (worksite.corners.value.length > 0) return true;
  const reason = home.affairs.value?.undo_reason;
  // One who takes back flowers must not go on to the heater that a remedy placed before them.
  const isDecorating = worksite.tool.value === "piece" || panel.value?.kind === "decor";
  return isDecorating ? reason === "decorating" && !game.isPending({ type: "undo_works" }) : Boolean(reason);
}

/** Wipes what is only marked out, or else takes back the last works that were built, with their price. */
export function undoStroke(game: Game): void {
  const { worksite } = game;
  if (worksite.corners.value.length > 0) worksite.take(worksite.tool.value);
  else if (canUndo(game)) void game.act({ type: "undo_works" });
}
