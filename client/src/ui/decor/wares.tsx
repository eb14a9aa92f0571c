import { type DecorationKind, type FenceStyle, isForSale, type PathStyle } from "@builazoo/shared/catalog/decorations";
import { DECORATION_TERMS, FENCE_TERMS, PATH_TERMS } from "@builazoo/shared/economy";
import { countPutAway, type Owned } from "@builazoo/shared/rules/land/decorating";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { ComponentChildren, JSX } from "preact";
import { decorationName } from "../../i18n/decoration-names.ts";
import { t } from "../../i18n/language.ts";
import { fenceSample, pathSample } from "../../render/decor-pictures.ts";
import { decoratorOf } from "../../state/decorator.ts";
import { useGame } from "../game-context.ts";
import { Coins } from "../parts/figures.tsx";
import { BeautyGain, PiecePicture, Showcase } from "./piece-parts.tsx";

// The catalogue's buttons.

interface PieceProps {
  readonly kind: DecorationKind;
  readonly plot: Plot;
  readonly owned: Owned;
}

export function PieceWare({ kind, plot, owned }: PieceProps): JSX.Element {
  const game = useGame();
  const look = { name: decorationName(kind), picture: <PiecePicture kind={kind} /> };
  const place = (): void => decoratorOf(game).start({ type: "place", kind });
  const gain = <BeautyGain plot={plot} kind={kind} />;
  const putAway = countPutAway(plot, owned, kind);
  if (putAway > 0) {
    return (
      <Ware {...look} onChoose={place}>
        <b class="free">{t("catalogue.stored", { count: putAway })}</b>
        {gain}
      </Ware>
    );
  }
  if (!isForSale(kind)) {
    return (
      <Ware {...look} isOutOfReach onChoose={() => game.show({ kind: "reserves" })}>
        {t(owned[kind] ? "catalogue.placed" : "catalogue.toWin")}
      </Ware>
    );
  }
  const [price, rank] = DECORATION_TERMS[kind];
  return (
    <Ware {...look} rank={rank} onChoose={place}>
      <Coins amount={price} />
      {gain}
    </Ware>
  );
}

export function FenceWare({ style }: { readonly style: FenceStyle }): JSX.Element {
  const game = useGame();
  const [price, rank] = FENCE_TERMS[style];
  const take = (): void => {
    game.worksite.fenceStyle.value = style;
    game.takeTool("fence_style");
  };
  return (
    <Ware
      name={t(`fenceStyle.${style}`)}
      picture={<Showcase bitmap={fenceSample(style)} />}
      rank={rank}
      onChoose={take}
    >
      <Coins amount={price} /> {t("catalogue.perTile")}
    </Ware>
  );
}

export function PathWare({ style }: { readonly style: PathStyle }): JSX.Element {
  const game = useGame();
  const [price, rank] = PATH_TERMS[style];
  const take = (): void => {
    game.worksite.pathStyle.value = style;
    game.takeTool("path_style");
  };
  return (
    <Ware name={t(`pathStyle.${style}`)} picture={<Showcase bitmap={pathSample(style)} />} rank={rank} onChoose={take}>
      <Coins amount={price} /> {t("catalogue.perTile")}
    </Ware>
  );
}

interface WareProps {
  readonly name: string;
  readonly picture: JSX.Element;
  /** The one that opens it. */
  readonly rank?: number;
  readonly isOutOfReach?: boolean;
  readonly onChoose: () => void;
  readonly children: ComponentChildren;
}

function Ware({ name, picture, rank = 1, isOutOfReach, onChoose, children }: WareProps): JSX.Element {
  const game = useGame();
  const isLocked = game.home.rank.value < rank;
  const explain = (): void => {
    const text = t("catalogue.opensAt", { name, rank });
    game.toasts.show({ level: "info", icon: "medal", text, panel: { kind: "renown" } });
  };
  return (
    <button
      type="button"
      class={isLocked || isOutOfReach ? "button ware out-of-reach" : "button ware"}
      onClick={isLocked ? explain : onChoose}
    >
      {picture}
      <span>{name}</span>
      <span class="ware-terms">{children}</span>
      {isLocked && <b class="rank-needed">{t("renown.rank", { rank })}</b>}
    </button>
  );
}
