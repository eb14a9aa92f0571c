import { babyColorOdds, babyRarityOdds, obstacleBetween, ownObstacle } from "@builazoo/shared/rules/animals/breeding";
import { BEST_REPRODUCTION_SCORE } from "@builazoo/shared/rules/animals/worth";
import { canShareAPen } from "@builazoo/shared/rules/land/couples";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { type Couple, canBreedNow, canPair, isPair, mateOf } from "../../state/breeding/couples.ts";
import { type AnimalView, type Estate, genesOf } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { PairOutlook, pairingOf } from "../desk/couple.tsx";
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
  const others = estate.animals.filter(({ id, type }) => type === animal.type && id !== animal.id);
  // Sorted only when one comes or goes, so that no row moves under a finger.
  const order = useMemo(() => bestFirst(animal, others).map(({ id }) => id), [others.map(({ id }) => id).join()]);
  const partners = order.flatMap((id) => estate.zoo.animals[id] ?? []);
  const chosen = partners.find(({ id }) => id === chosenId.value) ?? partners[0];
  const allow = (allowed: boolean): void => void game.act({ type: "allow_breeding", animal_id: animal.id, allowed });

  return (
    <>
      <Check label={t("family.allow")} isOn={!animal.is_barred} onChange={allow} />
      <small>{t("family.score", { score: animal.reproduction_score, best: BEST_REPRODUCTION_SCORE })}</small>
      {partners.length === 0 ? <p class="remark">{t("family.noPartner")}</p> : <h3>{t("family.partners")}</h3>}
      <ul class="rows">
        {partners.map((partner) => {
          const choose = (): void => {
            chosenId.value = partner.id;
          };
          return (
            <li key={partner.id}>
              <button type="button" class="row" aria-pressed={partner === chosen} onClick={choose}>
                <AnimalSummary card={partner}>{noteOn([animal, partner], estate, game.home)}</AnimalSummary>
              </button>
              {partner === chosen && (canPair([animal, partner]) || isPair([animal, partner])) && (
                <Prospects couple={[animal, partner]} estate={estate} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** Its own partner, then those that can breed with it now, then one day. Of each, the free and the rarest first. */
function bestFirst(animal: AnimalView, others: readonly AnimalView[]): AnimalView[] {
  const promise = (other: AnimalView): number =>
    [() => true, canPair, canBreedNow, isPair].findLastIndex((test) => test([animal, other]));
  const isTaken = ({ partner_id }: AnimalView): number => Number(partner_id !== "");
  return others
    .map((other) => ({ other, promise: promise(other) }))
    .sort((a, b) => b.promise - a.promise || isTaken(a.other) - isTaken(b.other) || b.other.rarity - a.other.rarity)
    .map(({ other }) => other);
}

/** The odds are the very lists that the server draws from. */
function Prospects({ couple, estate }: { readonly couple: Couple; readonly estate: Estate }): JSX.Element {
  const [a, b] = [genesOf(couple[0]), genesOf(couple[1])];
  const left = couple.flatMap(({ partner_id }) => estate.zoo.animals[partner_id]?.name ?? []);
  return (
    <div class="remark remedy">
      <h3>{t("family.rarityOdds")}</h3>
      <RarityOdds odds={babyRarityOdds(a, b, estate.zoo.reproduction)} />
      <h3>{t("family.colorOdds")}</h3>
      <ColorOdds odds={babyColorOdds(a, b)} />
      {isPair(couple) ? (
        <>
          <PairOutlook couple={couple} estate={estate} />
          <Action label={t("pair.part")} intention={{ type: "unpair_animal", animal_id: couple[0].id }} />
        </>
      ) : (
        <>
          <small>{left.length > 0 ? t("pair.leaves", { names: left.join(", ") }) : t("pair.pitch")}</small>
          <Action label={t("pair.make")} icon="pair" tone="primary" intention={pairingOf(couple)} />
        </>
      )}
    </div>
  );
}

function noteOn(couple: Couple, { zoo }: Estate, home: ZooFeed): string {
  if (isPair(couple)) return t("desk.partner");
  const [a, b] = couple;
  const [first, second] = [
    { ...mateOf(a), isBarred: false },
    { ...mateOf(b), isBarred: false },
  ];
  const obstacle = obstacleBetween(first, second);
  const { name, rested_at } = ownObstacle(first) === obstacle ? a : b;
  if (obstacle) return t(`obstacle.${obstacle}`, { name, time: home.timeUntil(rested_at) });
  if (!canShareAPen(a.color_id, b.color_id)) return t("pair.no_ground");
  const rival = zoo.animals[b.partner_id];
  return rival ? t("pair.taken", { name: rival.name }) : t("family.compatible");
}
