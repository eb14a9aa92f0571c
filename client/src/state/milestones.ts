import { GOALS, type GoalId } from "@builazoo/shared/catalog/goals";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { type Album, hasVariant } from "@builazoo/shared/rules/animals/album";
import { effect, untracked } from "@preact/signals";
import { t } from "../i18n/language.ts";
import { biomeName, goalText, speciesName } from "../i18n/words.ts";
import type { Game } from "./game.ts";

/** Tells the player of each goal that is reached, and of each new variant in the album, from now on. */
export function announceMilestones({ home, goals, toasts, panel, map }: Game): void {
  let known: { album: Album; reached: readonly GoalId[] } | undefined;
  effect(() => {
    const [album, reached] = [home.album.value, goals.reached.value];
    const before = known;
    known = album && { album, reached };
    if (!album || !before) return;
    untracked(() => {
      if (album !== before.album) announceVariants(before.album, album);
      // In the zoo with nothing open, the coach says so already.
      if (panel.value ?? map.value) for (const goal of reached) if (!before.reached.includes(goal)) announceGoal(goal);
    });
  });

  function announceVariants(before: Album, album: Album): void {
    for (const type of SPECIES_IDS) {
      for (const colorId of album[type]?.filter((color) => !hasVariant(before, type, color)) ?? []) {
        const text = t("album.new", { species: speciesName(type), color: biomeName(colorId) });
        toasts.show({ level: "info", icon: "album", text, panel: { kind: "album" } });
      }
    }
  }

  function announceGoal(goal: GoalId): void {
    const text = t("goals.reachedNews", { goal: goalText(goal), reward: GOALS[goal].reward });
    toasts.show({ level: "info", icon: "gift", text, panel: { kind: "goals" } });
  }
}
