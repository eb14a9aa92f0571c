import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { type AnimalView, pedigreeOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useCanGive } from "../market/going-prices.ts";
import { Young } from "../market/mates.tsx";
import { Choice } from "../parts/choice.tsx";
import { HireButton } from "./hire-button.tsx";
import { barToHiring } from "./hiring.ts";

interface Props {
  readonly entry: StudbookEntry;
  readonly fee: number;
  readonly mateId: string | undefined;
  /** Its terms may have changed. */
  readonly onRefused: () => void;
}

export function HireStud({ entry, fee, mateId, onRefused }: Props): JSX.Element | null {
  const game = useGame();
  const [chosenId, setChosen] = useState(mateId);
  const canGive = useCanGive();
  const estate = game.home.estate.value;
  if (!estate) return null;
  const stud = entry.animal;
  const barTo = (mate: AnimalView): string | undefined => barToHiring({ entry, fee, mate, canGive }, game.home, estate);

  const line = {
    id: stud.id,
    pedigree: stud.pedigree.map(({ color_id, ...forebear }) => ({ ...forebear, colorId: color_id })),
  };
  const mates = estate.animals.filter(
    (own) => own.type === stud.type && own.stage !== "old" && !areKin({ id: own.id, pedigree: pedigreeOf(own) }, line),
  );
  const mate = mates.find(({ id }) => id === chosenId) ?? mates.find((one) => !barTo(one)) ?? mates[0];
  const bar = mate && barTo(mate);

  return (
    <div class="remark remedy">
      <h3>{t("stud.title", { name: stud.name })}</h3>
      {!mate && <p>{t("stud.noMate", { species: speciesName(stud.type) })}</p>}
      {mate && (
        <>
          <Choice
            label={t("stud.mate")}
            options={mates.map(({ id, name, rarity }) => ({ value: id, text: `${name} ${rarity}★` }))}
            current={mate.id}
            onChoose={setChosen}
          />
          <Young animal={mate} mate={stud} estate={estate} />
          <small>{t("stud.terms", { name: mate.name })}</small>
          {bar && <p class="warning">{bar}</p>}
          <HireButton
            studId={stud.id}
            mateId={mate.id}
            fee={fee}
            isBarred={bar !== undefined}
            onHired={() => game.showHome()}
            onRefused={onRefused}
          />
        </>
      )}
    </div>
  );
}
