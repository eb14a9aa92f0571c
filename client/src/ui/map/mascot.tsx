import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { JSX } from "preact";
import { standing } from "../../render/pictures.ts";
import { Picture } from "../parts/picture.tsx";

/** It stands on a zoo's sign, beside the house. */
export function Mascot({ species, colorId }: { readonly species: SpeciesId; readonly colorId: number }): JSX.Element {
  return (
    <i class="mascot">
      <Picture bitmap={standing({ type: species, colorId, baby: false })} />
    </i>
  );
}
