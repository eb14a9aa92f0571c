import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import type { RareBirth } from "../../state/rare-births.ts";
import { lookOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Portrait } from "../parts/portrait.tsx";

const SHOWN_MS = 12_000;
/** Until then a tap was aimed at what lies beneath the card, and goes through to it. */
const SOLID_AFTER_MS = 800;

/** It goes away by itself, though not from under the pointer or the focus, and it never takes the focus. */
export function BirthCard({ birth: { baby, distinction, count } }: { readonly birth: RareBirth }): JSX.Element {
  const game = useGame();
  const { births } = game.ceremonies;
  const isSolid = useSignal(false);
  useEffect(() => {
    const setting = setTimeout(() => (isSolid.value = true), SOLID_AFTER_MS);
    const isInUse = (): boolean => document.querySelector(".birth:hover, .birth:focus-within") !== null;
    const ending = setInterval(() => isInUse() || births.end(), SHOWN_MS);
    const listening = new AbortController();
    addEventListener("keydown", ({ key }) => key === "Escape" && births.end(), { signal: listening.signal });
    // The card says all that these do.
    for (const toast of game.toasts.shown.peek()) {
      const { panel } = toast;
      const isAboutBaby = panel?.kind === "animal" ? panel.animalId === baby.id : panel?.kind === "album";
      if (toast.level === "info" && isAboutBaby) game.toasts.dismiss(toast);
    }
    return () => {
      clearTimeout(setting);
      clearInterval(ending);
      listening.abort();
    };
  }, []);

  const goAndSee = (): void => {
    births.end();
    game.showAnimal(baby.id);
    births.cheer(baby.id);
  };
  return (
    <div class={isSolid.value ? "birth card solid" : "birth card"}>
      <Portrait look={lookOf(baby)} />
      <div class="lines">
        <h2>{t("birth.rare", { count })}</h2>
        <strong>
          {baby.name} <Stars rarity={baby.rarity} />
        </strong>
        <span>
          {speciesName(baby.type)} <Swatch colorId={baby.color_id} />
        </span>
        <small>{t(`birth.${distinction}`, { stars: baby.rarity })}</small>
      </div>
      <div class="choice">
        <Button label={t("nav.close")} onClick={() => births.end()} />
        <Button label={t("birth.see")} icon="paw" tone="primary" onClick={goAndSee} />
      </div>
    </div>
  );
}
