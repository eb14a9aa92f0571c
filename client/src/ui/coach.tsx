import { hoursLeft } from "@builazoo/shared/rules/danger";
import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import { conditionOf } from "../state/condition.ts";
import type { Game } from "../state/game.ts";
import { useGame } from "./game-context.ts";
import { Button } from "./parts/action.tsx";

/** A zoo with no more than its first two animals is shown the way to the map. */
const STARTERS = 2;

interface Tip {
  readonly text: string;
  readonly button?: { readonly label: string; readonly onClick: () => void };
}

/** One line above the menu: what is going on, or what is most worth doing next. */
export function Coach(): JSX.Element | null {
  const game = useGame();
  const isBusy = game.panel.value ?? game.worksite.tool.value ?? game.showsReport.value;
  const tip = visitTip(game) ?? moveTip(game) ?? (isBusy ? undefined : homeTip(game));
  if (!tip) return null;
  return (
    <div class="coach card">
      <p>{tip.text}</p>
      {tip.button && <Button {...tip.button} tone="primary" />}
    </div>
  );
}

function visitTip(game: Game): Tip | undefined {
  const visit = game.visit.value;
  if (!visit) return undefined;
  const zoo = visit.zoo.value?.name;
  const text = zoo === undefined ? t("link.connecting") : t("visit.banner", { zoo });
  return { text, button: { label: t("visit.back"), onClick: () => game.showMap() } };
}

function moveTip(game: Game): Tip | undefined {
  const animal = game.home.animals.value.find(({ id }) => id === game.movingId.value);
  if (!animal) return undefined;
  const onClick = (): void => game.showAnimal(animal.id);
  return { text: t("move.prompt", { name: animal.name }), button: { label: t("action.cancel"), onClick } };
}

function homeTip(game: Game): Tip | undefined {
  const { home } = game;
  const estate = home.estate.value;
  if (!estate) return undefined;
  const { animals } = estate;

  const troubled = animals
    .map((animal) => ({ animal, ...conditionOf(animal, estate) }))
    .filter(({ troubles }) => troubles.length > 0);
  const timeLeft = ({ animal, effects }: (typeof troubled)[number]): number =>
    Math.min(Number.MAX_VALUE, effects ? hoursLeft(animal.health, effects) : Number.POSITIVE_INFINITY);
  const [worst] = troubled.sort((a, b) => timeLeft(a) - timeLeft(b));
  if (worst?.troubles[0]) {
    const text = t("coach.trouble", { name: worst.animal.name, trouble: t(`trouble.${worst.troubles[0]}`) });
    return { text, button: { label: t("coach.help"), onClick: () => game.showAnimal(worst.animal.id) } };
  }

  const [trip] = home.trips.value.toSorted((a, b) => a.due_at - b.due_at);
  if (trip) return { text: t("coach.truck", { name: trip.animal.name, time: home.timeUntil(trip.due_at) }) };

  if (animals.length + home.offers.value.length > STARTERS) return undefined;
  const text = t(animals.some(({ stage }) => stage === "egg") ? "coach.eggs" : "coach.shop");
  return { text, button: { label: t("coach.openMap"), onClick: () => game.showMap() } };
}
