import { suits, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { penName } from "../../i18n/words.ts";
import { breedOf } from "../../state/condition.ts";
import { enmityIn } from "../../state/enmity.ts";
import { middleOf, vacantYardTile } from "../../state/remedies.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { useFocus } from "../parts/focus.ts";

type Verdict = "move.suits" | "move.harms" | "mixing.place";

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
  const { terrain, animals } = estate;
  const pens = vacanciesIn(terrain, animals).flatMap(({ pen, dwellers }) => (dwellers.includes(animal) ? [] : [pen]));
  const verdictOn = (pen: Pen): Verdict => {
    if (enmityIn(pen, animal, estate)) return "mixing.place";
    return suits(pen, breedOf(animal)) ? "move.suits" : "move.harms";
  };
  const those = (verdict: Verdict): { text: string; tile: Tile }[] =>
    pens
      .filter((pen) => verdictOn(pen) === verdict)
      .map((pen) => ({ text: t(verdict, { pen: penName(pen) }), tile: middleOf(pen) }));
  const reception = { text: t("facility.reception"), tile: vacantYardTile(estate) };
  return [...those("move.suits"), reception, ...those("move.harms"), ...those("mixing.place")];
}
