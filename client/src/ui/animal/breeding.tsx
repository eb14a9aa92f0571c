import {
  areKin,
  babyColorOdds,
  babyRarityOdds,
  type Mate,
  obstacleBetween,
  ownObstacle,
} from "@builazoo/shared/rules/animals/breeding";
import { BEST_REPRODUCTION_SCORE } from "@builazoo/shared/rules/animals/worth";
import { hasPlaceForBaby, hasRoom, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { groundAt } from "@builazoo/shared/rules/land/terrain";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import { moveInto } from "../../state/remedies.ts";
import { type AnimalView, type Estate, genesOf, pedigreeOf } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Check } from "../parts/check.tsx";
import { ColorOdds, RarityOdds } from "../parts/odds.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

export function Breeding({ animal, estate }: Props): JSX.Element {
  const game = useGame();
  const chosenId = useSignal<string>();
  const partners = estate.animals.filter(({ id, type }) => type === animal.type && id !== animal.id);
  const chosen = partners.find(({ id }) => id === chosenId.value) ?? partners.find((other) => mayOneDay(animal, other));
  const allow = (allowed: boolean): void => void game.act({ type: "allow_breeding", animal_id: animal.id, allowed });

  return (
    <>
      <Check label={t("family.allow")} isOn={!animal.is_barred} onChange={allow} />
      <small>{t("family.score", { score: animal.reproduction_score, best: BEST_REPRODUCTION_SCORE })}</small>
      {partners.length === 0 ? <p class="remark">{t("family.noPartner")}</p> : <h3>{t("family.partners")}</h3>}
      <ul class="rows">
        {partners.map((partner) => {
          const reason = whyNot(animal, partner, game.home);
          const choose = (): void => {
            chosenId.value = partner.id;
          };
          return (
            <li key={partner.id}>
              <button type="button" class="row" aria-pressed={partner === chosen} onClick={choose}>
                <AnimalSummary card={partner}>{reason ?? t("family.compatible")}</AnimalSummary>
              </button>
              {partner === chosen && mayOneDay(animal, partner) && (
                <Prospects animal={animal} partner={partner} estate={estate} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** The odds are the very lists that the server draws from. */
function Prospects({ animal, partner, estate }: Props & { readonly partner: AnimalView }): JSX.Element {
  const { home } = useGame();
  const { zoo, terrain, animals } = estate;
  const [pen, partnersPen] = [animal, partner].map(({ x, y }) => groundAt(terrain, x, y)?.pen);
  const affairs = home.affairs.value;

  function outlook(): string {
    if (!pen || pen !== partnersPen) return t("family.apart");
    if (affairs?.is_full) return t("family.zooFull");
    if (!hasRoom(terrain, pen, animals)) return t("family.noRoom");
    const hasPlace = hasPlaceForBaby(vacanciesIn(terrain, animals), breedOf(animal), breedOf(partner));
    return t(hasPlace ? "family.together" : "family.noGround");
  }

  return (
    <div class="remark remedy">
      <h3>{t("family.rarityOdds")}</h3>
      <RarityOdds odds={babyRarityOdds(genesOf(animal), genesOf(partner), zoo.reproduction)} />
      <h3>{t("family.colorOdds")}</h3>
      <ColorOdds odds={babyColorOdds(genesOf(animal), genesOf(partner))} />
      {!whyNot(animal, partner, home) && <p>{outlook()}</p>}
      {pen && pen !== partnersPen && (
        <Action
          label={t("family.bringTogether", { name: partner.name })}
          icon="move"
          intention={moveInto(pen, partner)}
        />
      )}
    </div>
  );
}

/** A baby grows up, and a rest ends. */
function mayOneDay(a: AnimalView, b: AnimalView): boolean {
  return !areKin(mateOf(a), mateOf(b)) && a.stage !== "old" && b.stage !== "old";
}

function whyNot(a: AnimalView, b: AnimalView, home: ZooFeed): string | undefined {
  const obstacle = obstacleBetween(mateOf(a), mateOf(b));
  const { name, rested_at } = ownObstacle(mateOf(a)) ? a : b;
  return obstacle && t(`obstacle.${obstacle}`, { name, time: home.timeUntil(rested_at) });
}

function mateOf(animal: AnimalView): Mate {
  const { id, type, stage } = animal;
  return { id, type, stage, pedigree: pedigreeOf(animal), isResting: animal.rested_at > 0, isBarred: animal.is_barred };
}
