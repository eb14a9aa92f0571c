import { needsCleaning } from "@builazoo/shared/rules/animals/care";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { canBeHealed, canEat, dirtOfPen } from "../../state/condition.ts";
import { cleaningFor, mealFor, treatmentOf } from "../../state/remedies.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { SecondThought } from "../parts/second-thought.tsx";
import { SellForm } from "../selling/sell-form.tsx";

type Step = "choosing" | "selling" | "releasing";

export function AnimalActions({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const step = useSignal<Step>("choosing");
  const goTo = (next: Step) => (): void => {
    step.value = next;
  };
  const animal_id = animal.id;
  if (step.value === "selling") return <SellForm animal={animal} onCancel={goTo("choosing")} />;
  if (step.value === "releasing") return <Release animal={animal} onCancel={goTo("choosing")} />;

  const estate = game.home.estate.value;
  const dirt = estate ? dirtOfPen(animal, estate) : 0;
  const isLocked = animal.listable_at > 0;
  return (
    <>
      <div class="actions">
        {animal.stage !== "egg" && (
          <>
            <Action {...mealFor(animal)} disabled={!canEat(animal)} isTaught={game.goals.teaches("meals")} />
            <Action {...treatmentOf(animal)} disabled={!canBeHealed(animal)} />
            <Button label={t("action.move")} icon="move" onClick={() => game.pickUp(animal_id)} />
          </>
        )}
        {animal.stage === "baby" && animal.place !== "nursery" && (
          <Action label={t("action.nursery")} icon="egg" intention={{ type: "send_to_nursery", animal_id }} />
        )}
        <Button
          label={t("action.sell")}
          icon="tag"
          disabled={isLocked}
          isTaught={game.goals.teaches("sales")}
          onClick={goTo("selling")}
        />
        <Button label={t("action.release")} icon="leaf" onClick={goTo("releasing")} />
        {needsCleaning(dirt) && <Action {...cleaningFor(animal)} />}
      </div>
      {isLocked && <small>{t("sell.locked", { time: game.home.timeUntil(animal.listable_at) })}</small>}
    </>
  );
}

function Release({ animal, onCancel }: { readonly animal: AnimalView; readonly onCancel: () => void }): JSX.Element {
  const game = useGame();
  const intention = { type: "release_animal", animal_id: animal.id } as const;
  return (
    <SecondThought
      question={t("release.question", { name: animal.name })}
      yes={t("release.confirm")}
      isBusy={game.isPending(intention)}
      onYes={() => void game.act(intention)}
      onNo={onCancel}
    />
  );
}
