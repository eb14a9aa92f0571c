import {
  DECORATION_GROUPS,
  DECORATION_KINDS,
  DECORATIONS,
  type DecorationKind,
  FENCE_STYLES,
  isForSale,
  PATH_STYLES,
} from "@builazoo/shared/catalog/decorations";
import { DECORATION_TERMS } from "@builazoo/shared/economy";
import { countPutAway, MOST_DECORATIONS, type Owned } from "@builazoo/shared/rules/land/decorating";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { decoratorOf } from "../../state/decorator.ts";
import { canUndo, undoStroke } from "../build/undo.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { setterOf } from "../parts/choice.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { Beauty } from "./beauty.tsx";
import { FenceWare, PathWare, PieceWare } from "./wares.tsx";

const SHELVES = [
  ...DECORATION_GROUPS.filter((group) => group !== "trophies"),
  "fences",
  "paths",
  "trophies",
  "stored",
] as const;
type Shelf = (typeof SHELVES)[number];

/** Kept, so that the catalogue is as it was left after a piece has been placed. */
const openShelf = signal<Shelf>("flowers");

export function Catalogue({ opensOnTrophies }: { readonly opensOnTrophies: boolean }): JSX.Element | null {
  const game = useGame();
  useLayoutEffect(() => {
    if (opensOnTrophies) openShelf.value = "trophies";
  }, [opensOnTrophies]);
  const decorator = decoratorOf(game);
  const foreseen = decorator.foreseen.value;
  if (!foreseen) return null;
  const { plot, builder } = foreseen;
  const shelf = openShelf.value;
  const kinds = kindsOn(shelf, plot, builder.owned);
  return (
    <Sheet title={t("decor.catalogue")} isFull>
      <Beauty plot={plot} />
      <div class="shelves">
        <Tabs
          names={SHELVES}
          current={shelf}
          textOf={(name) => t(`catalogue.group.${name}`)}
          onChoose={setterOf(openShelf)}
        />
      </div>
      {shelf === "trophies" && <small>{t("catalogue.trophies")}</small>}
      {shelf === "stored" && <small>{t("catalogue.nothingStored")}</small>}
      <div class="wares">
        {kinds.map((kind) => (
          <PieceWare key={kind} kind={kind} plot={plot} owned={builder.owned} />
        ))}
        {shelf === "fences" && FENCE_STYLES.map((style) => <FenceWare key={style} style={style} />)}
        {shelf === "paths" && PATH_STYLES.map((style) => <PathWare key={style} style={style} />)}
      </div>
      <small>{t("catalogue.count", { placed: plot.decorations.length, most: MOST_DECORATIONS })}</small>
      <div class="choice">
        <Button
          label={t("catalogue.rearrange")}
          icon="move"
          disabled={plot.decorations.length === 0}
          onClick={() => decorator.start({ type: "choose" })}
        />
        <Button label={t("build.undo")} icon="undo" disabled={!canUndo(game)} onClick={() => undoStroke(game)} />
      </div>
    </Sheet>
  );
}

/** The cheapest first, and the trophies that can be placed before the others. */
function kindsOn(shelf: Shelf, plot: Plot, owned: Owned): DecorationKind[] {
  const isOnShelf = (kind: DecorationKind): boolean =>
    shelf === "stored" ? countPutAway(plot, owned, kind) > 0 : DECORATIONS[kind].group === shelf;
  const place = (kind: DecorationKind): number =>
    isForSale(kind) ? DECORATION_TERMS[kind][0] : -countPutAway(plot, owned, kind);
  return DECORATION_KINDS.filter(isOnShelf).sort((a, b) => place(a) - place(b));
}
