import type { JSX } from "preact";
import { duration, t } from "../i18n/language.ts";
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
  const tip = visitTip(game) ?? moveTip(game) ?? (game.panel.value ? undefined : homeTip(game));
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
  const onClick = (): void => game.showHome({ kind: "animal", animalId: animal.id });
  return { text: t("move.prompt", { name: animal.name }), button: { label: t("action.cancel"), onClick } };
}

function homeTip(game: Game): Tip | undefined {
  const { home } = game;
  const [zoo, terrain, animals] = [home.zoo.value, home.terrain.value, home.animals.value];
  if (!zoo || !terrain) return undefined;

  for (const animal of animals) {
    const [trouble] = conditionOf(animal, zoo, terrain).troubles;
    if (!trouble) continue;
    const onClick = (): void => game.showHome({ kind: "animal", animalId: animal.id });
    const text = t("coach.trouble", { name: animal.name, trouble: t(`trouble.${trouble}`) });
    return { text, button: { label: t("coach.help"), onClick } };
  }

  const [trip] = home.trips.value.toSorted((a, b) => a.due_at - b.due_at);
  if (trip)
    return { text: t("coach.truck", { name: trip.animal.name, time: duration(home.secondsUntil(trip.due_at)) }) };

  if (animals.length + home.offers.value.length > STARTERS) return undefined;
  const text = t(animals.some(({ stage }) => stage === "egg") ? "coach.eggs" : "coach.shop");
  return { text, button: { label: t("coach.openMap"), onClick: () => game.showMap() } };
}
