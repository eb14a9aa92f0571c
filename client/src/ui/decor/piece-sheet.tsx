import { DECORATIONS, isForSale } from "@builazoo/shared/catalog/decorations";
import { decorationAt, type Tile } from "@builazoo/shared/rules/land/plot";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { decorationName } from "../../i18n/decoration-names.ts";
import { t } from "../../i18n/language.ts";
import { decoratorOf } from "../../state/decorator.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { PiecePicture } from "./piece-parts.tsx";

/** What can be done with the decoration on a tile. */
export function PieceSheet({ tile }: { readonly tile: Tile }): JSX.Element | null {
  const game = useGame();
  const decorator = decoratorOf(game);
  const plot = decorator.foreseen.value?.plot;
  const placed = plot && decorationAt(plot, tile);
  useEffect(() => (placed ? undefined : game.putDown()), [game, placed]);
  if (!placed) return null;
  const { kind, x, y } = placed;
  const { pastime } = DECORATIONS[kind];

  const move = (): void => {
    decorator.start({ type: "move", ...placed });
    // Where a keyboard's cursor starts from. A mouse moves it at once, and a finger has none.
    game.worksite.pointAt(tile, "mouse");
  };

  return (
    <Sheet title={decorationName(kind)}>
      <div class="summary">
        <PiecePicture kind={kind} />
        <small>
          {pastime && t(`placing.pastime.${pastime}`)} {t("placing.kept")}
        </small>
      </div>
      <div class="choice">
        <Button label={t("placing.move")} icon="move" onClick={move} />
        <Button
          label={t("placing.putAway")}
          icon="bag"
          onClick={() => void game.act({ type: "remove_decoration", x, y })}
        />
        {isForSale(kind) && (
          <Button label={t("placing.another")} onClick={() => decorator.start({ type: "place", kind })} />
        )}
      </div>
    </Sheet>
  );
}
