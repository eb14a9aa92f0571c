import { temperatureComfort } from "@builazoo/shared/rules/animals/needs";
import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { Bar } from "../parts/bar.tsx";
import { Icon } from "../parts/picture.tsx";

const GOOD_ABOVE = 70;
const BAD_BELOW = 30;

interface Props {
  readonly animal: AnimalView;
  readonly temperatureDelta: number;
}

/** Every gauge is best when full, so hunger and stress are drawn the other way round. */
export function Gauges({ animal, temperatureDelta }: Props): JSX.Element {
  const comfort = Math.round(100 * (1 - Math.abs(temperatureComfort(temperatureDelta))));
  return (
    <div class="gauges">
      <Gauge icon="heart" label={t("animal.health")} level={animal.health} />
      <Gauge icon="drumstick" label={t("animal.food")} level={100 - animal.hunger} />
      <Gauge icon="thermometer" label={t("animal.temperature")} level={comfort} />
      <Gauge icon="smile" label={t("animal.calm")} level={100 - animal.stress} />
    </div>
  );
}

function Gauge({ icon, label, level }: { icon: IconName; label: string; level: number }): JSX.Element {
  const fair = level < BAD_BELOW ? "bad" : "middling";
  return (
    <div class={`gauge ${level > GOOD_ABOVE ? "good" : fair}`}>
      <Icon name={icon} />
      <span>{label}</span>
      <b>
        {level < BAD_BELOW && <Icon name="alert" />} {level}
      </b>
      <Bar label={label} value={level} most={100} />
    </div>
  );
}
