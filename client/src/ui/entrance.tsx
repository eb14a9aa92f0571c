import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { ComponentChildren, JSX } from "preact";
import { standing } from "../render/pictures.ts";
import { LanguageSwitch } from "./parts/language-switch.tsx";
import { Picture } from "./parts/picture.tsx";

const PARADE: readonly SpeciesId[] = ["penguin", "zebra", "lion", "panda", "fox"];

/** The page outside the zoo: the game's name and some animals, above a card. */
export function Entrance({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <main class="welcome">
      <LanguageSwitch />
      <h1>Builazoo</h1>
      <div class="parade">
        {PARADE.map((type) => {
          const look = { type, colorId: SPECIES[type].nativeBiome, baby: false };
          return <Picture key={type} bitmap={standing(look)} zoom={2} />;
        })}
      </div>
      <div class="card account-step">{children}</div>
    </main>
  );
}
