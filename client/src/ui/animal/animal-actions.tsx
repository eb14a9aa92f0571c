import { CLEANING_PRICE, MEAL, TREATMENT } from "@builazoo/shared/rules/costs";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { dirtOfPen } from "../../state/condition.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { SellForm } from "./sell-form.tsx";

type Step = "choosing" | "selling" | "releasing";

export function AnimalActions({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const step = useSignal<Step>("choosing");
  const goTo = (next: Step) => (): void => {
    step.value = next;
  };
  const animal_id = animal.id;
  if (step.value === "selling") return <SellForm animal={animal} onCancel={goTo("choosing")} />;
  if (step.value === "releasing") return <Farewell animal={animal} onCancel={goTo("choosing")} />;

  const estate = game.home.estate.value;
  const dirt = estate ? dirtOfPen(animal, estate) : 0;
  const isLocked = animal.listable_at > 0;
  return (
    <>
      <div class="actions">
        {animal.stage !== "egg" && (
          <>
            <Action
              label={t("action.feed")}
              icon="drumstick"
              price={MEAL.price}
              disabled={animal.hunger === 0}
              intention={{ type: "feed_animal", animal_id }}
            />
            <Action
              label={t("action.heal")}
              icon="heart"
              price={TREATMENT.price}
              disabled={animal.health === 100 && !animal.is_ill}
              intention={{ type: "heal_animal", animal_id }}
            />
            <Button label={t("action.move")} icon="move" onClick={() => game.pickUp(animal_id)} />
          </>
        )}
        {animal.stage === "baby" && animal.place !== "nursery" && (
          <Action label={t("action.nursery")} icon="egg" intention={{ type: "send_to_nursery", animal_id }} />
        )}
        <Button label={t("action.sell")} icon="tag" disabled={isLocked} onClick={goTo("selling")} />
        <Button label={t("action.release")} icon="leaf" onClick={goTo("releasing")} />
        {dirt > 0 && (
          <Action
            label={t("action.clean")}
            icon="broom"
            price={CLEANING_PRICE}
            intention={{ type: "clean_pen", x: animal.x, y: animal.y }}
          />
        )}
      </div>
      {isLocked && <small>{t("sell.locked", { time: game.home.timeUntil(animal.listable_at) })}</small>}
    </>
  );
}

function Farewell({ animal, onCancel }: { readonly animal: AnimalView; readonly onCancel: () => void }): JSX.Element {
  return (
    <>
      <p class="warning">{t("release.question", { name: animal.name })}</p>
      <div class="choice">
        <Button label={t("action.cancel")} onClick={onCancel} />
        <Action
          label={t("release.confirm")}
          tone="danger"
          intention={{ type: "release_animal", animal_id: animal.id }}
        />
      </div>
    </>
  );
}
