import { effect, untracked } from "@preact/signals";
import { z } from "zod";
import { stored } from "../../browser/stored.ts";
import { t } from "../../i18n/language.ts";
import { login } from "../../state/account.ts";
import type { Game } from "../../state/game.ts";

/** By then, the player has something to lose. */
const GOALS_BEFORE_REMINDER = 3;

const remindedZoo = stored("builazoo.reminded", z.string());

/** Tells a guest, once and as it claims a goal, that the zoo can be secured. Returns what stops the watching. */
export function remindToSecure({ home, toasts, zooId }: Game): () => void {
  let known: number | undefined;
  return effect(() => {
    const [before, claimed] = [known, home.affairs.value?.claimed_goals.length];
    known = claimed;
    if (before === undefined || claimed === undefined || claimed <= before || claimed < GOALS_BEFORE_REMINDER) return;
    untracked(() => {
      if (login.value !== undefined || remindedZoo.current.value === zooId) return;
      remindedZoo.set(zooId);
      toasts.show({ level: "info", icon: "house", text: t("account.reminder"), panel: { kind: "settings" } });
    });
  });
}
