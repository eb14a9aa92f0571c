import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Effects } from "@builazoo/shared/rules/animals/needs";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { signed } from "../../i18n/words.ts";
import type { Condition } from "../../state/condition.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

/** Hunger and stress are drawn the other way round, so their signs are turned too: a plus is always good. */
const GAUGES = [
  { gauge: "health", sign: +1, icon: "heart", label: "animal.health" },
  { gauge: "hunger", sign: -1, icon: "drumstick", label: "animal.food" },
  { gauge: "stress", sign: -1, icon: "smile", label: "animal.calm" },
] as const;

interface Props {
  readonly animal: AnimalView;
  readonly condition: Condition;
}

/** Every term that is moving a gauge. */
export function Terms({ animal, condition: { effects, temperatureDelta } }: Props): JSX.Element {
  const feed = useGame().shown.value;
  if (!effects) return <small>{t("term.frozen")}</small>;
  const { idealTemperature, socialNeed } = SPECIES[animal.type];
  return (
    <ul class="terms">
      {GAUGES.map((line) => (
        <GaugeTerms key={line.gauge} line={line} effects={effects} />
      ))}
      <li>
        <Icon name="thermometer" label={t("animal.temperature")} />
        <span>
          {t("term.warmth", { here: signed(idealTemperature + temperatureDelta), ideal: signed(idealTemperature) })}
        </span>
      </li>
      <li>
        <Icon name="paw" />
        <span>
          {t(`animal.${socialNeed}`)}
          {animal.adult_at > 0 && ` · ${t("animal.growsUp", { time: feed.timeUntil(animal.adult_at) })}`}
        </span>
      </li>
      <li>
        <small>{t("term.legend", { time: feed.timeFor(TICKS_PER_HOUR) })}</small>
      </li>
    </ul>
  );
}

function GaugeTerms({ line, effects }: { line: (typeof GAUGES)[number]; effects: Effects }): JSX.Element {
  const { gauge, sign, icon, label } = line;
  const rate = (amount: number): string => t("term.perHour", { amount: signed(sign * amount) });
  const terms = effects.terms.filter((term) => term[gauge] !== 0);
  const named = terms.map((term) => `${t(`term.${term.cause}`)} ${rate(term[gauge])}`).join(", ");
  const trend = sign * effects[gauge] < 0 ? "falls" : "rises";
  const total = effects[gauge] === 0 ? t("term.steady") : rate(effects[gauge]);
  return (
    <li>
      <Icon name={icon} label={t(label)} />
      <span>
        <b class={gauge === "hunger" ? "" : trend}>{terms.length === 1 ? named : total}</b>
        {terms.length > 1 && ` (${named})`}
      </span>
    </li>
  );
}
