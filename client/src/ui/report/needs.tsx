import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { siteOfWorks } from "../../state/advice.ts";
import { type Need, needsIn } from "../../state/needs.ts";
import { upsetsBy } from "../../state/upsets.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { RemedyButton } from "../animal/remedy-button.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Likeness } from "../parts/picture.tsx";
import { Section } from "./section.tsx";

const MOST_NAMES = 4;

export function Farewells({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const rows = estate.animals
    .filter(({ is_dying }) => is_dying)
    .map((elder) => (
      <button
        key={elder.id}
        type="button"
        class="row"
        onClick={() => game.show({ kind: "animal", animalId: elder.id })}
      >
        <AnimalSummary card={elder}>{t("report.waited")}</AnimalSummary>
      </button>
    ));
  return <Section title={t("report.farewell")} rows={rows} />;
}

/** From the zoo as it is now, so that each goes once it is seen to. */
export function Needs({ estate }: { readonly estate: Estate }): JSX.Element {
  const rows = needsIn(estate).map((need) => <NeedRow key={need.key} need={need} estate={estate} />);
  return <Section title={t("report.needs")} rows={rows} />;
}

interface RowProps {
  readonly need: Need;
  readonly estate: Estate;
}

function NeedRow({ need: { matters, animals, remedy }, estate }: RowProps): JSX.Element {
  const game = useGame();
  const first = animals[0] as AnimalView;
  const site = remedy && siteOfWorks(remedy, estate);
  const upsets = upsetsBy(remedy?.intentions ?? [], estate).join(" ");
  const names = animals.slice(0, MOST_NAMES).map(({ name }) => name);

  return (
    <div class="row wraps">
      <span class="summary">
        <Likeness card={first} />
        <span class="lines">
          <strong>
            {matters.map((matter) => t(`trouble.${matter}`)).join(" · ")} {animals.length > 1 && `(${animals.length})`}
          </strong>
          <small>{[...names, ...(animals.length > MOST_NAMES ? ["…"] : [])].join(", ")}</small>
          {site && <small>{site}</small>}
          {upsets && <small>{upsets}</small>}
        </span>
      </span>
      {remedy ? (
        <RemedyButton remedy={remedy} />
      ) : (
        <Button label={t("report.see")} onClick={() => game.show({ kind: "animal", animalId: first.id })} />
      )}
    </div>
  );
}
