import { MOST_WATCHES, type Variant } from "@builazoo/shared/protocol/studbook";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { fetchWatches, setWatch } from "../../net/dealing.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { useChangeable } from "../parts/answer.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Icon } from "../parts/picture.tsx";

/** Watches the variant that is searched for, and lists the others. */
export function Watching({ species, color_id }: Partial<Variant>): JSX.Element | null {
  const game = useGame();
  const { value, isBusy, change } = useChangeable("", () => fetchWatches(game.credentials));
  const watches = value?.watches ?? [];
  const set = (variant: Variant, isOn: boolean) => (): void => change(() => setWatch(game.credentials, variant, isOn));

  if (species !== undefined && color_id !== undefined) {
    const isOn = watches.some((watch) => watch.species === species && watch.color_id === color_id);
    const isFull = !isOn && watches.length >= MOST_WATCHES;
    return (
      <Button
        label={
          isFull ? t("studbook.watchesFull", { most: MOST_WATCHES }) : t(isOn ? "studbook.unwatch" : "studbook.watch")
        }
        icon={isOn ? "check" : "bell"}
        disabled={!value || isFull}
        isBusy={isBusy}
        onClick={set({ species, color_id }, !isOn)}
      />
    );
  }
  return (
    <details class="topic">
      <summary class="row news-row">
        <Icon name="bell" /> {t("studbook.watches", { count: watches.length })}
      </summary>
      {watches.length === 0 && <small>{t("studbook.watchHint")}</small>}
      {watches.map((watch) => (
        <button
          key={`${watch.species} ${watch.color_id}`}
          type="button"
          class="row"
          onClick={() => game.showStudbook(watch)}
        >
          {speciesName(watch.species)} <Swatch colorId={watch.color_id} />
        </button>
      ))}
    </details>
  );
}
