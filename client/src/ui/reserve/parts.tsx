import type { ReserveJson } from "@builazoo/shared/protocol/reserves";
import type { JSX } from "preact";
import { drawTrophy } from "../../art/scenery/wilds/marker.ts";
import { t } from "../../i18n/language.ts";
import type { Polled } from "../../net/polled.ts";
import { once, reserveMarker } from "../../render/pictures.ts";
import { Awaiting } from "../parts/answer.tsx";
import { Bar } from "../parts/bar.tsx";
import { Picture } from "../parts/picture.tsx";

export interface ReserveProps {
  readonly reserve: ReserveJson;
}

export function Emblem({ reserve, zoom }: ReserveProps & { readonly zoom: number }): JSX.Element {
  return <Picture bitmap={reserveMarker(reserve.biome)} zoom={zoom} />;
}

export function ReserveProgress({ reserve: { progress } }: ReserveProps): JSX.Element {
  const { points, goal } = progress;
  const label = points >= goal ? t("reserves.complete") : t("reserves.progress", { points, goal });
  return <Bar label={label} value={Math.min(points, goal)} most={goal} isCaptioned />;
}

export function populationOf({ progress: { animals, zoos } }: ReserveJson): string {
  if (animals === 0) return t("reserves.empty");
  return `${t("reserves.animals", { count: animals })} ${t("reserves.zoos", { count: zoos })}`;
}

/** The player's, if they have one. */
export function TrophyCup({ reserve: { biome, mine } }: ReserveProps): JSX.Element | null {
  const { trophy } = mine;
  if (!trophy) return null;
  const bitmap = once(["trophy", biome, trophy], () => drawTrophy(biome, trophy));
  return <Picture bitmap={bitmap} zoom={1.5} label={t(`reserves.trophy.${trophy}`)} />;
}

/** Stands in for a first answer that has not come. */
export function AwaitingPoll({ of, text }: { readonly of: Polled<unknown>; readonly text: string }): JSX.Element {
  const failure = of.hasFailed.value ? { failure: "unreachable" as const } : {};
  return <Awaiting answer={{ ...failure, askAgain: () => of.refresh() }} text={text} />;
}
