import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { explain, hazardsOf } from "../../state/hazards.ts";
import { useGame } from "../game-context.ts";
import { SecondThought } from "../parts/second-thought.tsx";

export function MixWarning(): JSX.Element | null {
  const game = useGame();
  const doubt = game.doubt.value;
  const estate = doubt && game.home.estate.value;
  if (!doubt || !estate) return null;
  const { mixing, settle } = doubt;
  return (
    <section class="works card doubt" role="alertdialog" aria-label={t("trouble.enemies")}>
      <SecondThought
        question={explain(hazardsOf(mixing, estate))}
        yes={t("mixing.anyway")}
        isBusy={false}
        onYes={() => settle(true)}
        onNo={() => settle(false)}
      />
    </section>
  );
}
