import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { LeastStars, Pay } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";

interface Props {
  readonly contract: Contract;
  /** A last line, on how near it is to being filled. */
  readonly children?: ComponentChildren;
}

/** What a city asks for, until when, and for what pay. */
export function ContractSummary({ contract, children }: Props): JSX.Element {
  const { home } = useGame();
  const { kind, species, color_id, least_rarity, city, expires_at } = contract;
  return (
    <>
      <AskedAnimal contract={contract} />
      <span class="lines">
        <strong>
          {speciesName(species)} <LeastStars rarity={least_rarity} />
        </strong>
        {color_id !== null && (
          <span>
            <Swatch colorId={color_id} /> {kind === "breeding" && <b class="tag bred">{t("contracts.homeBred")}</b>}
          </span>
        )}
        <small>{t("contracts.terms", { city: city.name, time: home.timeUntil(expires_at) })}</small>
        {children}
      </span>
      <Pay coins={contract.coins} renown={contract.renown} />
    </>
  );
}

/** The same, as a button that leads to the ways to fill it. */
export function ContractRow({ contract, children }: Props): JSX.Element {
  const game = useGame();
  return (
    <button
      type="button"
      class={game.contracts.isReady(contract) ? "row contract ready" : "row contract"}
      onClick={() => game.show({ kind: "contract", contractId: contract.id })}
    >
      <ContractSummary contract={contract}>{children}</ContractSummary>
    </button>
  );
}

export function AskedAnimal({ contract: { species, color_id } }: Pick<Props, "contract">): JSX.Element {
  return <Standing look={{ type: species, colorId: color_id ?? SPECIES[species].nativeBiome, baby: false }} />;
}
