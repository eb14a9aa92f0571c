import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { destinationName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";

/** A line for each animal that is on its way to a city or a reserve. */
export function Deliveries(): JSX.Element {
  const { home } = useGame();
  return (
    <>
      {home.deliveries.value.map((delivery) => (
        <p key={delivery.animal.id}>
          {t("shipment.underWay", {
            name: delivery.animal.name,
            place: destinationName(delivery),
            time: home.timeUntil(delivery.due_at),
          })}
        </p>
      ))}
    </>
  );
}
