import { beautyOf, ticketGainFrom } from "@builazoo/shared/rules/land/beauty";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { percent } from "../../i18n/words.ts";
import { Icon } from "../parts/picture.tsx";

/** The zoo's beauty, and what that earns. */
export function Beauty({ plot }: { readonly plot: Plot }): JSX.Element {
  const beauty = beautyOf(plot);
  const gain = percent(Math.round(ticketGainFrom(beauty) * 1000) / 1000);
  return (
    <strong class="beauty">
      <Icon name="flower" /> {t("beauty.sells", { beauty, gain })}
    </strong>
  );
}
