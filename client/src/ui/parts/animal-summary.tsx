import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import type { CardView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Stars } from "./figures.tsx";
import { Likeness } from "./picture.tsx";

interface Props {
  readonly card: CardView;
  /** A last line, on where it is or how it fares. */
  readonly children: ComponentChildren;
}

export function AnimalSummary({ card, children }: Props): JSX.Element {
  const contract = useGame().contracts.wanting(card);
  return (
    <span class="summary">
      <Likeness card={card} />
      <span class="lines">
        <strong>
          {card.name} <Stars rarity={card.rarity} />
        </strong>
        <span>
          {speciesName(card.type)} · {t(`stage.${card.stage}`)}
        </span>
        <small>{children}</small>
        {contract && <b class="tag fits">{t("contracts.fits", { city: contract.city.name, coins: contract.coins })}</b>}
      </span>
    </span>
  );
}
