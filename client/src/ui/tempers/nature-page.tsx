import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Stories } from "./clashes.tsx";
import { NatureFacts } from "./nature.tsx";

/** The page of an animal's panel that tells of its temper. */
export function NaturePage({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const clashes = game.shown.value.clashes.value ?? [];
  const its = clashes.filter(({ aggressor, victim }) => [aggressor.animal_id, victim.animal_id].includes(animal.id));
  const openBestiary = (): void => game.showHome({ kind: "bestiary", species: animal.type });
  return (
    <>
      {animal.mood && <p class="remark">{t(`mood.${animal.mood}`)}</p>}
      <Stories logs={its.slice(-1)} />
      <NatureFacts animal={animal} />
      <Button label={t("nature.bestiary")} icon="book" onClick={openBestiary} />
    </>
  );
}
