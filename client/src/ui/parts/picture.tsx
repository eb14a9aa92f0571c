import { derived } from "@builazoo/shared/rules/derived";
import type { JSX } from "preact";
import type { Bitmap } from "../../art/bitmap.ts";
import type { IconName } from "../../art/scenery/icons.ts";
import { canvasOf } from "../../stage/canvas.ts";
import { icon, likeness } from "../../stage/pictures.ts";
import type { CardView } from "../../state/views.ts";

export const urlOf = derived((bitmap: Bitmap): string => canvasOf(bitmap).toDataURL());

interface Props {
  readonly bitmap: Bitmap;
  readonly zoom?: number;
  /** For those who cannot see it. Without one, it is decoration. */
  readonly label?: string;
}

export function Picture({ bitmap, zoom = 1, label = "" }: Props): JSX.Element {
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

/** An animal or its egg, in a square of the same size whatever its species. */
export function Likeness({ card }: { readonly card: CardView }): JSX.Element {
  const bitmap = likeness(card);
  return (
    <span class="likeness">
      <Picture bitmap={bitmap} zoom={Math.max(bitmap.width, bitmap.height) <= 36 ? 1.5 : 1} />
    </span>
  );
}
