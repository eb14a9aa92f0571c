import type { AnimalJson } from "@builazoo/shared/protocol/answers";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { cardOf } from "../../state/views.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Figure } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";

/** Another zoo's animal, with what decides its worth. */
export function AnimalFacts({ animal, children }: { animal: AnimalJson; children?: ComponentChildren }): JSX.Element {
  const card = cardOf(animal);
  return (
    <AnimalSummary card={card}>
      <span class="traits">
        <Swatch colorId={card.color_id} />
        <Figure icon="heart" label={t("animal.health")} value={card.health} />
        {children}
        {card.is_ill && <b class="tag bad">{t("map.ill")}</b>}
      </span>
    </AnimalSummary>
  );
}
