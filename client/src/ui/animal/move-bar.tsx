import { suits } from "@builazoo/shared/rules/housing";
import type { Tile } from "@builazoo/shared/rules/plot";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { penName } from "../../i18n/words.ts";
import { breedOf, dwellersOf } from "../../state/condition.ts";
import { middleOf, vacantYardTile } from "../../state/remedies.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { useFocus } from "../parts/focus.ts";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

/** Shown while an animal is in hand. A tap in the zoo sets it down, and so does a choice from this list. */
export function MoveBar({ animal, estate }: Props): JSX.Element {
  const game = useGame();
  const chosen = useSignal(0);
  const places = placesFor(animal, estate);
  const options = places.map(({ text }, value) => ({ value, text }));
  const tile = places[chosen.value]?.tile;
  return (
    <section class="works card" aria-label={t("action.move")} tabIndex={-1} ref={useFocus()}>
      <p>{t("move.prompt", { name: animal.name })}</p>
      <div class="choice">
        <Choice label={t("move.place")} options={options} current={chosen.value} onChoose={setterOf(chosen)} />
        <Button label={t("move.confirm")} tone="primary" onClick={() => tile && void game.setDown(animal.id, tile)} />
        <Button label={t("action.cancel")} onClick={() => game.showAnimal(animal.id)} />
      </div>
    </section>
  );
}

/** The other pens with room that suit it, then the reception, then those that would harm it. */
function placesFor(animal: AnimalView, estate: Estate): { text: string; tile: Tile }[] {
  const { terrain } = estate;
  const pens = terrain.pens.filter((pen) => {
    const dwellers = dwellersOf(pen, estate);
    return dwellers.length < pen.capacity && !dwellers.includes(animal);
  });
  const those = (isSuited: boolean): { text: string; tile: Tile }[] =>
    pens
      .filter((pen) => suits(pen, breedOf(animal)) === isSuited)
      .map((pen) => ({
        text: t(isSuited ? "move.suits" : "move.harms", { pen: penName(pen, terrain) }),
        tile: middleOf(pen),
      }));
  return [...those(true), { text: t("facility.reception"), tile: vacantYardTile(estate) }, ...those(false)];
}
