import { computed } from "@preact/signals";
import { z } from "zod";
import type { Game } from "./game.ts";
import { earlierPanelOf, type Panel } from "./panels.ts";

const Mark = z.object({ depth: z.int() });

/**
 * Makes the browser's Back go back one screen: to the panel before, then to the map, then to the player's own zoo, and only
 * then out of the game. The history is given an entry for each screen as it opens, since browsers skip those added later.
 * Returns what undoes this.
 */
export function followBackButton(game: Game): () => void {
  const depth = computed(() => depthOfPlace(game) + depthOfPanel(game.panel.value) + Number(isBusyAtHome(game)));
  let entries = depthInHistory();
  const stopAdding = depth.subscribe((screens) => {
    while (entries < screens) history.pushState({ depth: ++entries }, "");
  });

  function onTravel(): void {
    const isBackward = depthInHistory() < entries;
    entries = depthInHistory();
    if (!isBackward) return;
    if (depth.value > 0) stepBack(game);
    // These entries are left from screens that were closed by their own buttons. From the first, it leaves the game.
    else history.go(entries > 0 ? -entries : -1);
  }
  addEventListener("popstate", onTravel);
  return () => {
    stopAdding();
    removeEventListener("popstate", onTravel);
  };
}

function depthInHistory(): number {
  return Mark.safeParse(history.state).data?.depth ?? 0;
}

function depthOfPlace({ map, isOut }: Game): number {
  if (map.value) return 1;
  return isOut.value ? 2 : 0;
}

function isBusyAtHome({ worksite, movingId }: Game): boolean {
  return worksite.tool.value !== undefined || movingId.value !== undefined;
}

function depthOfPanel(panel: Panel | undefined): number {
  return panel ? 1 + depthOfPanel(earlierPanelOf(panel)) : 0;
}

function stepBack(game: Game): void {
  const panel = game.panel.value;
  if (panel) game.panel.value = earlierPanelOf(panel);
  else if (isBusyAtHome(game)) game.putDown();
  else if (game.map.value) game.showHome();
  else game.showMap();
}
