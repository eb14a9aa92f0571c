import { hoursLeft } from "@builazoo/shared/rules/animals/danger";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { remediesFor, siteOfWorks } from "../../state/advice.ts";
import type { Condition } from "../../state/condition.ts";
import { upsetsBy } from "../../state/upsets.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { RemedyButton } from "./remedy-button.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
  readonly condition: Condition;
}

/** The most pressing matter, how long it can wait, and what puts it right. */
export function Remedies({ animal, estate, condition: { troubles, remark, effects } }: Props): JSX.Element | null {
  const game = useGame();
  const matter = troubles[0] ?? remark;
  if (!matter) return null;
  const hours = effects ? hoursLeft(animal.health, effects) : Number.POSITIVE_INFINITY;
  const remedies = remediesFor(matter, animal, estate);
  const upsets = upsetsBy(remedies[0]?.intentions ?? [], estate).join(" ");
  const site = remedies[0] && siteOfWorks(remedies[0], estate);
  const lacksCompanion = (matter === "alone" || matter === "solitude") && remedies.length < 2;

  return (
    <div class={troubles.length > 0 ? "warning remedy" : "remark remedy"}>
      <p>
        {t(`advice.${matter}`, { time: game.home.timeUntil(animal.lonely_at) })}{" "}
        {Number.isFinite(hours) && (
          <strong>{t("term.timeLeft", { time: game.home.timeFor(hours * TICKS_PER_HOUR) })}</strong>
        )}
      </p>
      {site && <small>{site}</small>}
      {upsets && <small>{upsets}</small>}
      <div class="choice">
        {lacksCompanion && (
          <Button label={t("action.findCompanion")} icon="search" onClick={() => game.showMates(animal.id)} />
        )}
        {remedies.map((remedy, index) => (
          <RemedyButton key={remedy.label} remedy={remedy} isUrged={index === 0 && troubles.length > 0} />
        ))}
      </div>
    </div>
  );
}
