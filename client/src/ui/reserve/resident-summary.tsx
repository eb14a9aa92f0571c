import type { ResidentJson } from "@builazoo/shared/protocol/reserves";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { lookOfResident, nameOfResident, nameOfZoo } from "../../state/reserve-visit.ts";
import { useGame } from "../game-context.ts";
import { Stars } from "../parts/figures.tsx";
import { Standing } from "../parts/picture.tsx";

export function ResidentSummary({ resident }: { readonly resident: ResidentJson }): JSX.Element {
  const { home } = useGame();
  const { type, rarity, breeder, sender } = resident;
  return (
    <span class="summary">
      <Standing look={lookOfResident(resident, home.smoothTick())} />
      <span class="lines">
        <span>
          <strong>{nameOfResident(resident)}</strong> · {speciesName(type)} <Stars rarity={rarity} />
        </span>
        <b>{t("reserves.bredBy", { zoo: nameOfZoo(breeder) })}</b>
        {sender.zoo_id !== breeder.zoo_id && <small>{t("reserves.sentBy", { zoo: nameOfZoo(sender) })}</small>}
      </span>
    </span>
  );
}
