import { derived } from "@builazoo/shared/rules/derived";
import type { ComponentChildren, JSX } from "preact";
import type { Look } from "../../art/animals/sprites.ts";
import type { Bitmap } from "../../art/bitmap.ts";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import { canvasOf } from "../../render/canvas.ts";
import { egg, icon, standing } from "../../render/pictures.ts";
import { type CardView, lookOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";

export const urlOf = derived((bitmap: Bitmap): string => canvasOf(bitmap).toDataURL());

interface Props {
  /** Undefined while it is being drawn. */
  readonly bitmap: Bitmap | undefined;
  readonly zoom?: number;
  /** For those who cannot see it. Without one, it is decoration. */
  readonly label?: string;
}

export function Picture({ bitmap, zoom = 1, label = "" }: Props): JSX.Element | null {
  if (!bitmap) return null;
  const { width, height } = bitmap;
  return (
    <img
      class="picture"
      src={urlOf(bitmap)}
      alt={label}
      width={width * zoom}
      height={height * zoom}
      draggable={false}
    />
  );
}

export function Icon({ name, ...rest }: { readonly name: IconName } & Omit<Props, "bitmap">): JSX.Element {
  return <Picture bitmap={icon(name)} {...rest} />;
}

/** An animal or its egg, with a mark if it suits one of the player's contracts. */
export function Likeness({ card }: { readonly card: CardView }): JSX.Element {
  const contract = useGame().contracts.wanting(card);
  const words = contract && t("contracts.fits", { city: contract.city.name, coins: contract.coins });
  return (
    <InSquare bitmap={card.stage === "egg" ? egg(card.color_id) : standing(lookOf(card))}>
      {words && (
        <span class="mark" title={words}>
          <Icon name="scroll" />
        </span>
      )}
    </InSquare>
  );
}

export function Standing({ look }: { readonly look: Look }): JSX.Element {
  return <InSquare bitmap={standing(look)} />;
}

/** Of the same size whatever the species, and before the picture has come. */
function InSquare({
  bitmap,
  children,
}: Pick<Props, "bitmap"> & { readonly children?: ComponentChildren }): JSX.Element {
  const isSmall = bitmap && Math.max(bitmap.width, bitmap.height) <= 36;
  return (
    <span class="likeness">
      <Picture bitmap={bitmap} zoom={isSmall ? 1.5 : 1} />
      {children}
    </span>
  );
}
