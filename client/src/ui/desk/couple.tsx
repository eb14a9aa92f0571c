import type { IntentionOf } from "@builazoo/shared/protocol/commands";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { penName } from "../../i18n/words.ts";
import { type Couple, lodgingFor, type Outlook, outlookOf } from "../../state/breeding/couples.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Likeness } from "../parts/picture.tsx";

const NEEDS_A_PEN: readonly Outlook["kind"][] = ["apart", "no_place"];

interface Props {
  readonly couple: Couple;
  readonly estate: Estate;
}

export function pairingOf([a, b]: Couple): IntentionOf<"pair_animals"> {
  return { type: "pair_animals", animal_id: a.id, partner_id: b.id };
}

/** The two side by side. Each leads to its family. */
export function CoupleFaces({ couple }: Pick<Props, "couple">): JSX.Element {
  const game = useGame();
  const open =
    ({ id }: AnimalView) =>
    (): void =>
      game.showHome({ kind: "animal", animalId: id, page: "family" });
  return (
    <div class="couple">
      {couple.map((animal) => (
        <button type="button" key={animal.id} onClick={open(animal)}>
          <Likeness card={animal} />
          <span class="lines">
            <strong>{animal.name}</strong>
            <Stars rarity={animal.rarity} />
            <small>
              <Swatch colorId={animal.color_id} />
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}

/** How a fixed pair is getting on, and the one tap that helps, if any does. */
export function PairOutlook({ couple, estate }: Props): JSX.Element {
  const { home } = useGame();
  const outlook = outlookOf(couple, estate, home.affairs.value?.is_full ?? false);
  const lodging = NEEDS_A_PEN.includes(outlook.kind) ? lodgingFor(couple, estate) : undefined;
  return (
    <>
      <small class="outlook">
        {outlookText(outlook, home)}{" "}
        {lodging && "putAway" in lodging && lodging.putAway > 0 && t("pair.putsAway", { count: lodging.putAway })}
      </small>
      {outlook.kind === "barred" && <Action label={t("pair.allow")} intention={pairingOf(couple)} />}
      {lodging && "pen" in lodging && (
        <Action label={t("pair.moveTo", { pen: penName(lodging.pen) })} icon="move" intention={pairingOf(couple)} />
      )}
      {lodging && "price" in lodging && (
        <Action
          label={t(lodging.replacesAPen ? "pair.rebuildPen" : "pair.buildPen")}
          icon="hammer"
          price={lodging.price}
          disabled={lodging.price > home.coins.value}
          intention={{ type: "build_pen", animal_id: couple[0].id, for_pair: true }}
        />
      )}
    </>
  );
}

function outlookText(outlook: Outlook, home: ZooFeed): string {
  if (!("animal" in outlook)) return t(`pair.${outlook.kind}`);
  const { name, rested_at, adult_at } = outlook.animal;
  if (outlook.kind === "sheltered") return t("pair.sheltered", { name });
  if (outlook.kind === "too_young") return t("pair.growing", { name, time: home.timeUntil(adult_at) });
  return t(`obstacle.${outlook.kind}`, { name, time: home.timeUntil(rested_at) });
}
