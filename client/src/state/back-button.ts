import { computed } from "@preact/signals";
import { z } from "zod";
import type { Game } from "./game.ts";
import { earlierPanelOf, type Panel } from "./panels.ts";

const Mark = z.object({ depth: z.int() });

/**
 * Makes the browser's Back go back one screen: to the panel before, then to the map, then to the player's own zoo and past
 * its report, and only then out of the game. The history has one entry for each open screen: it is added as the screen
 * opens, since browsers skip those added later, and given up if the screen closes some other way. Returns what undoes this.
 */
export function followBackButton(game: Game): () => void {
  const depth = computed(() => depthOf(game));
  let entries = depthInHistory();
  let isRewinding = false;

  function matchHistory(): void {
    if (isRewinding) return;
    while (entries < depth.peek()) history.pushState({ depth: ++entries }, "");
    isRewinding = entries > depth.peek();
    if (isRewinding) history.go(depth.peek() - entries);
  }

  function onTravel(): void {
    const isPlayersBack = !isRewinding && depthInHistory() < entries;
    entries = depthInHistory();
    isRewinding = false;
    if (isPlayersBack) stepBack(game);
    else matchHistory();
  }

  const stopMatching = depth.subscribe(matchHistory);
  addEventListener("popstate", onTravel);
  return () => {
    stopMatching();
    removeEventListener("popstate", onTravel);
  };
}

function depthOf(game: Game): number {
  const hasReport = game.home.report.value !== undefined;
  return Number(hasReport) + depthOfPlace(game) + depthOfPanel(game.panel.value) + Number(isBusyAtHome(game));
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
  else if (game.isOut.value) game.showMap();
  else void game.act({ type: "dismiss_report" });
}
