import { SPECIES } from "@builazoo/shared/catalog/species";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { percent } from "../../i18n/words.ts";
import { bestPairing, breedersFor } from "../../state/pairing.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Way, type WayProps } from "./way.tsx";

/** With a pair's chance under this, a better mate is worth looking for. */
const FAIR_CHANCE = 0.25;

/** The zoo's best pair with its odds, or else the step that would give it one. */
export function ByBreeding({ contract }: WayProps): JSX.Element {
  const game = useGame();
  const zoo = game.home.zoo.value;
  const score = zoo?.reproduction ?? 0;
  const breeders = breedersFor(contract, game.home.animals.value);
  const pairing = useMemo(() => bestPairing(contract, breeders, score), [breeders.map(({ id }) => id).join(), score]);
  const [best] = breeders;
  const findParents = (): void => {
    game.search.value = { species: contract.species, sort: "cheapest" };
    game.showMap({ kind: "market" });
  };
  return (
    <Way icon="heart" title={t("ways.byBreeding")}>
      {pairing && (
        <div class="step">
          <small>
            {t("ways.pair", {
              a: pairing.parents[0].name,
              b: pairing.parents[1].name,
              chance: percent(pairing.chance),
            })}
          </small>
          <Button
            label={t("ways.seePair")}
            onClick={() => game.showHome({ kind: "animal", animalId: pairing.parents[0].id, page: "family" })}
          />
        </div>
      )}
      {best && (pairing?.chance ?? 0) < FAIR_CHANCE && (
        <div class="step">
          <small>{t("ways.needsMate", { name: best.name })}</small>
          <Button label={t("mate.find")} onClick={() => game.showMates(best.id)} />
        </div>
      )}
      {!best && (
        <div class="step">
          <small>{t("ways.needsParents")}</small>
          <Button label={t("ways.findParents")} onClick={findParents} />
        </div>
      )}
      {SPECIES[contract.species].nativeBiome === zoo?.region && (
        <div class="step">
          <small>{t("ways.native")}</small>
          <Button label={t("nav.lab")} icon="flask" onClick={() => game.showHome({ kind: "lab" })} />
        </div>
      )}
    </Way>
  );
}
