import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Look } from "../../art/animals/sprites.ts";
import { figureWorker } from "../../render/drawing-workers.ts";
import { egg } from "../../render/pictures.ts";
import { Picture, urlOf } from "./picture.tsx";

interface Props {
  readonly look: Look;
  readonly isEgg?: boolean;
}

/** Portraits are large, so each is kept only while it is shown. */
export function Portrait({ look: { type, colorId, baby }, isEgg = false }: Props): JSX.Element {
  const url = useSignal<string>();
  useEffect(() => {
    if (isEgg) return;
    void figureWorker.drawPortrait({ type, colorId, baby }).then((portrait) => {
      url.value = urlOf(portrait);
    });
  }, [type, colorId, baby, isEgg]);

  return (
    <div class="portrait" style={{ "--swatch": biomeOf(colorId).swatch }}>
      {isEgg ? <Picture bitmap={egg(colorId)} zoom={3} /> : url.value && <img src={url} alt="" />}
    </div>
  );
}
