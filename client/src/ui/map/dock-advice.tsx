import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { Deliveries } from "../contracts/deliveries.tsx";
import { useGame } from "../game-context.ts";
import type { MapContents } from "./map-contents.ts";

interface Props {
  readonly mapContents: MapContents;
  /** Whether the dock holds an offer or an animal. */
  readonly isLaden: boolean;
}

/** What to do next, and the trips under way. In a laden dock, it speaks only of a lost link. */
export function DockAdvice({ mapContents, isLaden }: Props): JSX.Element {
  const { home } = useGame();
  const trips = isLaden ? [] : home.trips.value;
  const hindrance = mapContents.hindrance.value;
  const isCutOff = hindrance === "lost" || hindrance === "refused";
  const isIdle = !isLaden && home.truckLoad.value === 0;
  return (
    <>
      <p aria-live="polite" class={isCutOff ? "cut-off" : undefined}>
        {(isCutOff || isIdle) && t(`map.${hindrance ?? "hint"}`)}
      </p>
      {trips.map(({ animal, due_at }) => (
        <p key={animal.id}>{t("coach.truck", { name: animal.name, time: home.timeUntil(due_at) })}</p>
      ))}
      {!isLaden && <Deliveries />}
    </>
  );
}
