import {
  biomeAt,
  Cover,
  coverAt,
  decorationAt,
  hasDevice,
  type Placed,
  type Plot,
  type Tile,
} from "@builazoo/shared/rules/land/plot";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName } from "../../i18n/words.ts";
import { ARROWS } from "../../render/steering.ts";
import { useGame } from "../game-context.ts";
import { useFocus } from "../parts/focus.ts";

/** Open ground beside the first pen. */
const FIRST_TILE: Tile = { x: 7, y: 9 };
const STRIDE_WITH_SHIFT = 5;
const COVER_NAMES = Object.keys(Cover) as (keyof typeof Cover)[];

interface Props {
  readonly plot: Plot;
  readonly nameOf?: (placed: Placed) => string;
}

/** Chooses tiles by keyboard: while it has the focus, arrows move the cursor over the plot, and Enter marks. */
export function TilePad({ plot, nameOf = () => t("cover.decoration") }: Props): JSX.Element {
  const site = useGame().worksite;
  const tile = site.cursor.value ?? FIRST_TILE;
  const placed = decorationAt(plot, tile);

  function step(press: KeyboardEvent): void {
    const arrow = ARROWS[press.key];
    if (!arrow) return;
    press.preventDefault();
    const stride = press.shiftKey ? STRIDE_WITH_SHIFT : 1;
    const from = site.cursor.value ?? FIRST_TILE;
    site.pointAt({ x: from.x + stride * arrow.x, y: from.y + stride * arrow.y }, "keys");
  }

  return (
    <button
      type="button"
      class="button tile-pad"
      data-repeatable
      ref={useFocus()}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && site.pointAt(tile, "keys")}
      onKeyDown={step}
      onClick={() => site.mark({ x: tile.x, y: tile.y })}
    >
      <span aria-live="polite">
        {t("build.tile", { column: tile.x + 1, row: tile.y + 1, what: placed ? nameOf(placed) : describe(plot, tile) })}
      </span>
      <small>{t("build.keys")}</small>
    </button>
  );
}

function describe(plot: Plot, tile: Tile): string {
  if (hasDevice(plot, tile)) return t("cover.device");
  const cover = COVER_NAMES.find((name) => Cover[name] === coverAt(plot, tile.x, tile.y)) ?? "open";
  return cover === "open" ? biomeName(biomeAt(plot, tile.x, tile.y)) : t(`cover.${cover}`);
}
