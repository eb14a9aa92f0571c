import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { SecondThought } from "../parts/second-thought.tsx";

export function MixWarning(): JSX.Element | null {
  const doubt = useGame().doubt.value;
  if (!doubt) return null;
  const {
    mixing: { animal, enemy, friction },
    settle,
  } = doubt;
  const [species, enemySpecies] = [speciesName(animal.type), speciesName(enemy.type)];
  const warning = t(`mixing.${friction}`, { name: animal.name, species, enemy: enemy.name, enemySpecies });
  return (
    <section class="works card doubt" role="alertdialog" aria-label={t("trouble.enemies")}>
      <SecondThought
        question={warning}
        yes={t("mixing.anyway")}
        isBusy={false}
        onYes={() => settle(true)}
        onNo={() => settle(false)}
      />
    </section>
  );
}
