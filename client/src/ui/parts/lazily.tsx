import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";

/** A screen that is downloaded when it is first opened. If it cannot be, it is closed again, with a word of why. */
export function lazily<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    const game = useGame();
    useLayoutEffect(() => {
      load().then(
        (screen) => {
          loaded.value = screen;
        },
        () => {
          game.putDown();
          game.toasts.show({ level: "warning", icon: "alert", text: t("download.failed") });
        },
      );
    }, [game]);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : null;
  };
}
