import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import { beautyOf } from "@builazoo/shared/rules/land/beauty";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { JSX } from "preact";
import type { Bitmap } from "../../art/bitmap.ts";
import { t } from "../../i18n/language.ts";
import { decoration } from "../../render/decor-pictures.ts";
import { Figure } from "../parts/figures.tsx";
import { Picture } from "../parts/picture.tsx";

/** As in decor.css, less its margin. */
const ROOM = 80;
const ZOOMS = [2, 1.5];

/** Of the same size whatever it holds, and before the picture has come. */
export function Showcase({ bitmap }: { readonly bitmap: Bitmap | undefined }): JSX.Element {
  const zoom = bitmap && ZOOMS.find((each) => each * Math.max(bitmap.width, bitmap.height) <= ROOM);
  return (
    <span class="showcase">
      <Picture bitmap={bitmap} zoom={zoom ?? 1} />
    </span>
  );
}

/** In summer, whatever the season, since snow would hide what is for sale. */
export function PiecePicture({ kind }: { readonly kind: DecorationKind }): JSX.Element {
  return <Showcase bitmap={decoration(kind, "summer")} />;
}

/** What one more of this kind would add. */
export function BeautyGain({ plot, kind }: { readonly plot: Plot; readonly kind: DecorationKind }): JSX.Element {
  const gain = beautyOf({ ...plot, decorations: [...plot.decorations, { x: 0, y: 0, kind }] }) - beautyOf(plot);
  return <Figure icon="flower" label={t("catalogue.adds")} value={gain > 0 ? `+${gain}` : "<1"} />;
}
