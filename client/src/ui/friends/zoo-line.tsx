import type { Address } from "@builazoo/shared/protocol/answers";
import { zooCode } from "@builazoo/shared/rules/search";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

/** A zoo, which leads to its card. */
export function ZooLine({
  zoo,
  children,
}: {
  readonly zoo: Address;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const game = useGame();
  return (
    <button type="button" class="row" onClick={() => game.showDetail({ kind: "zoo", zooId: zoo.id })}>
      {zoo.is_bot ? <Icon name="robot" label={t("map.bot")} /> : <Icon name="house" />}
      <span class="lines">
        <strong>{zoo.name}</strong>
        <small>{children ?? zooCode(zoo.id)}</small>
      </span>
    </button>
  );
}
