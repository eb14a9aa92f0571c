import type { Game } from "../../state/game.ts";

export function canUndo({ worksite, home }: Game): boolean {
  return worksite.corners.value.length > 0 || typeof home.affairs.value?.undo_refund === "number";
}

/** Wipes what is only marked out, or else takes back the last works that were built, with their price. */
export function undoStroke(game: Game): void {
  const { worksite } = game;
  if (worksite.corners.value.length > 0) worksite.take(worksite.tool.value);
  else void game.act({ type: "undo_works" });
}
