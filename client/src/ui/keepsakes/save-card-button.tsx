import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { CardView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { saveCard } from "./saving.ts";

export function SaveCardButton({ animal }: { readonly animal: CardView }): JSX.Element {
  const game = useGame();
  const isBusy = useSignal(false);

  async function save(): Promise<void> {
    isBusy.value = true;
    await saveCard(game, animal).finally(() => {
      isBusy.value = false;
    });
  }

  return <Button label={t("decor.saveCard")} icon="camera" isBusy={isBusy.value} onClick={() => void save()} />;
}
