import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Check } from "../parts/check.tsx";
import { SecondThought } from "../parts/second-thought.tsx";
import { youngOf } from "./family-tree.tsx";

/** For an elder in its last hours. */
export function Farewell({ animal, estate }: { readonly animal: AnimalView; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const [isAsked, setAsked] = useState(false);
  const { id: animal_id, name } = animal;
  const isFavourite = game.home.desk.value.favourites.includes(animal_id);
  const young = youngOf(animal, estate).length;
  const intention = { type: "bid_farewell", animal_id } as const;

  async function sayGoodbye(): Promise<void> {
    if ((await game.act(intention)) && isFavourite) game.showHome({ kind: "desk", page: "memorial" });
  }

  return (
    <div class="remark remedy">
      <p>
        {t("farewell.life", { name, count: animal.age_days })} {young > 0 && t("farewell.young", { count: young })}
      </p>
      <Check
        label={t("farewell.remember")}
        isOn={isFavourite}
        onChange={(is_favourite) => void game.act({ type: "mark_favourite", animal_id, is_favourite })}
      />
      {isAsked ? (
        <SecondThought
          question={t("farewell.question", { name })}
          yes={t("farewell.confirm")}
          isBusy={game.isPending(intention)}
          onYes={() => void sayGoodbye()}
          onNo={() => setAsked(false)}
        />
      ) : (
        <Button label={t("farewell.start")} icon="candle" onClick={() => setAsked(true)} />
      )}
    </div>
  );
}
