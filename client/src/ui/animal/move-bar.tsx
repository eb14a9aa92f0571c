import { vacanciesIn } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { penName } from "../../i18n/words.ts";
import { penOf } from "../../state/condition.ts";
import { byGravity, explain, type Hazard, hazardsOf } from "../../state/hazards.ts";
import { middleOf, vacantYardTile } from "../../state/remedies.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { useFocus } from "../parts/focus.ts";

interface Place {
  readonly text: string;
  readonly tile: Tile;
  readonly hazards: readonly Hazard[];
}

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

/** Shown while an animal is in hand. A tap in the zoo sets it down, and so does a choice from this list. */
export function MoveBar({ animal, estate }: Props): JSX.Element {
  const game = useGame();
  const chosen = useSignal<string>();
  const places = placesFor(animal, estate);
  const partner = estate.zoo.animals[animal.partner_id];
  // Known by its tile, since the list's order changes with the zoo.
  const keyOf = ({ tile }: Place): string => (penOf(tile, estate) ? `${tile.x},${tile.y}` : "reception");
  const options = places.map((each) => ({ value: keyOf(each), text: each.text }));
  const place = places.find((each) => keyOf(each) === chosen.value) ?? (places[0] as Place);
  return (
    <section class="works card" aria-label={t("action.move")} tabIndex={-1} ref={useFocus()}>
      <p>{t("move.prompt", { name: animal.name })}</p>
      {partner && penOf(partner, estate) === penOf(animal, estate) && (
        <small>{t("partsPair", { name: partner.name })}</small>
      )}
      <div aria-live="polite">{place.hazards.length > 0 && <p class="warning">{explain(place.hazards)}</p>}</div>
      <div class="choice">
        <Choice label={t("move.place")} options={options} current={keyOf(place)} onChoose={setterOf(chosen)} />
        <Button label={t("move.confirm")} tone="primary" onClick={() => void game.setDown(animal.id, place.tile)} />
        <Button label={t("action.cancel")} onClick={() => game.showAnimal(animal.id)} />
      </div>
    </section>
  );
}

/** The other pens with room that suit it, then the reception, then those that would harm it, the deadliest last. */
function placesFor(animal: AnimalView, estate: Estate): Place[] {
  const { terrain, animals } = estate;
  const pens = vacanciesIn(terrain, animals).flatMap(({ pen, dwellers }) => (dwellers.includes(animal) ? [] : [pen]));
  const places = pens.map((pen): Place => {
    const hazards = hazardsOf([{ animal, pen }], estate);
    const [name, gravest] = [penName(pen), hazards[0]];
    const hazard = gravest && t(`hazard.${gravest.kind}.name`);
    const text = hazard ? t("move.harms", { hazard, pen: name }) : t("move.suits", { pen: name });
    return { text, tile: middleOf(pen), hazards };
  });
  const harmful = places
    .filter(({ hazards }) => hazards.length > 0)
    .sort((a, b) => byGravity(b.hazards[0] as Hazard, a.hazards[0] as Hazard));
  const reception = { text: t("facility.reception"), tile: vacantYardTile(estate), hazards: [] };
  return [...places.filter(({ hazards }) => hazards.length === 0), reception, ...harmful];
}
