import type { AnimalJson } from "@builazoo/shared/protocol/answers";
import type { Stage } from "@builazoo/shared/rules/animals/animal";
import { babyColorOdds, babyRarityOdds } from "@builazoo/shared/rules/animals/breeding";
import { goingBid, typical } from "@builazoo/shared/rules/market/going-price";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { type AnimalView, type Estate, genesOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { ColorOdds, RarityOdds } from "../parts/odds.tsx";
import { Likeness } from "../parts/picture.tsx";
import { useMarket } from "./going-prices.ts";

// What a search shows when it is for a mate.

interface Props {
  readonly animal: AnimalView;
}

/** Says whom the search is for, and ends it. */
export function Suitor({ animal }: Props): JSX.Element {
  const { search } = useGame();
  const { name, stage } = animal;
  const showAll = (): void => {
    search.value = { ...search.value, mate_for: undefined };
  };
  return (
    <div class="row suitor">
      <Likeness card={animal} />
      <span class="lines">
        <strong>{t("mate.title", { name })}</strong>
        {stage === "old" && <small>{t("mate.tooOld", { name })}</small>}
        {isImmature(stage) && <small>{t("mate.growUp", { name })}</small>}
      </span>
      <Button label={t("mate.all")} onClick={showAll} />
    </div>
  );
}

/** The odds are the very lists that the server draws from. */
export function Young({ animal, mate, estate }: Props & { mate: AnimalJson; estate: Estate }): JSX.Element | null {
  if (animal.stage === "old") return null;
  const [own, other] = [genesOf(animal), genesOf({ ...mate, mutation_factor: mate.genetics.mutation_factor })];
  return (
    <div class="young">
      <small>
        {t("mate.young")} {isImmature(mate.stage) && <b>{t("mate.growUp", { name: mate.name })}</b>}
      </small>
      <RarityOdds odds={babyRarityOdds(own, other, estate.zoo.reproduction)} />
      <ColorOdds odds={babyColorOdds(own, other)} />
    </div>
  );
}

/** One step from finding nothing to asking for it. */
export function MateWanted({ animal: { id, name, type } }: Props): JSX.Element {
  const game = useGame();
  const isPosted = game.home.affairs.value?.wanted.some(({ kin_ids }) => kin_ids[0] === id);
  const market = useMarket([type]);
  const demands = market.demandsFor(type);
  const price = demands ? goingBid(demands, null, 1) : typical(1).value;
  if (isPosted) {
    return (
      <div class="remark remedy">
        <p role="status">{t("mate.posted", { name })}</p>
        <Button label={t("wanted.mine")} onClick={() => game.showMap({ kind: "wanted" })} />
      </div>
    );
  }
  if (market.isAwaited) return <p role="status">{t("prices.loading")}</p>;
  return (
    <div class="remark remedy">
      <p>{t("mate.ask", { name, species: speciesName(type) })}</p>
      <Action
        label={t("wanted.post")}
        tone="primary"
        price={price}
        intention={{ type: "post_wanted", species: type, least_rarity: 1, not_kin_to: id, price }}
      />
    </div>
  );
}

function isImmature(stage: Stage): boolean {
  return stage === "egg" || stage === "baby";
}
