import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { trophyOf } from "@builazoo/shared/catalog/decorations";
import { countPutAway } from "@builazoo/shared/rules/land/decorating";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import type { ReserveProps } from "./parts.tsx";

/** Shown while the reserve's trophy waits to be set up in the zoo. */
export function PlaceTrophy({ reserve }: ReserveProps): JSX.Element | null {
  const game = useGame();
  const [plot, { owned }] = [game.home.terrain.value?.plot, game.home.builder.value];
  if (!plot || countPutAway(plot, owned, trophyOf(biomeOf(reserve.biome).key)) === 0) return null;
  const open = (): void => game.showHome({ kind: "decor", page: "catalogue", opensOnTrophies: true });
  return <Button label={t("decor.placeTrophy")} tone="primary" onClick={open} />;
}
