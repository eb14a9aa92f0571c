import { effect, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";

const isPlayerActive = signal(false);

/** For the player's first move, after which any screen may soon be opened. */
export function fetchLateScreens(): void {
  isPlayerActive.value = true;
}

/** A screen that the first download goes without. If it cannot be fetched, it is closed again, with a word of why. */
export function lazily<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const download = async (): Promise<void> => {
    loaded.value = await load();
  };
  effect(() => {
    // A failure matters only once the screen is opened.
    if (isPlayerActive.value) download().catch(() => {});
  });

  return (props) => {
    const game = useGame();
    useLayoutEffect(() => {
      download().catch(() => {
        game.putDown();
        game.toasts.show({ level: "warning", icon: "alert", text: t("download.failed") });
      });
    }, [game]);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : null;
  };
}
