import type { QuotedOffer } from "@builazoo/shared/protocol/market";
import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import { type Cross, isCross } from "@builazoo/shared/rules/planner/plan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { type Couple, isPair } from "../../state/breeding/couples.ts";
import type { Supply } from "../../state/breeding/stock.ts";
import { type AnimalView, type Estate, lotOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useCanGive } from "../market/going-prices.ts";
import { barToBuying } from "../market/prospect.tsx";
import { Action, Button } from "../parts/action.tsx";
import { HireButton } from "../studbook/hire-button.tsx";
import { barToHiring } from "../studbook/hiring.ts";
import { PairOutlook, pairingOf } from "./couple.tsx";

interface Props {
  readonly cross: Cross;
  readonly estate: Estate;
  readonly supply: Supply;
  /** What another zoo offered has changed. */
  readonly onStale: () => void;
}

/** The one tap that a plan's first cross waits for: a purchase, a stud or a pairing. */
export function NextStep({ cross, estate, supply, onStale }: Props): JSX.Element | null {
  const [wasRefused, setRefused] = useState(false);
  const ids = cross.parents.flatMap((parent) => (isCross(parent) ? [] : parent.id));
  const [own, other] = ids.flatMap((id) => estate.zoo.animals[id] ?? []);
  const isParent = ({ animal }: { animal: { id: string } }): boolean =>
    ids.includes(animal.id) && animal.id !== own?.id;
  const [offer, stud] = [supply.offers.find(isParent), supply.studs.find(isParent)];
  const terms = cross.parents
    .map((parent) => !isCross(parent) && `${parent.id} ${parent.price}`)
    .sort()
    .join();
  const [seenTerms, setSeenTerms] = useState(terms);
  const lookAgain = (): void => {
    setRefused(false);
    onStale();
  };
  const onRefused = (): void => setRefused(true);

  // After a refusal it is the player who looks again, so that no new price ever slides under a finger.
  if (wasRefused) return <Button label={t("offer.lookAgain")} onClick={lookAgain} />;
  if (own && other) return <Pairing couple={[own, other]} estate={estate} />;
  // The plan changes by itself, and a button must not start to cost coins as a finger comes down on it.
  if (terms !== seenTerms) {
    return (
      <>
        <small class="outlook">{t("planner.changed")}</small>
        <Button label={t("planner.seeNew")} onClick={() => setSeenTerms(terms)} />
      </>
    );
  }
  if (offer) return <Purchase offer={offer} onRefused={onRefused} />;
  return stud && own ? <Hiring stud={stud} mate={own} estate={estate} onRefused={onRefused} /> : null;
}

function Pairing({ couple, estate }: { readonly couple: Couple; readonly estate: Estate }): JSX.Element {
  if (isPair(couple)) return <PairOutlook couple={couple} estate={estate} />;
  const egg = couple.find(({ stage }) => stage === "egg");
  if (egg) return <small class="outlook">{t("planner.egg", { name: egg.name })}</small>;
  const left = couple.flatMap(({ partner_id }) => estate.zoo.animals[partner_id]?.name ?? []);
  return (
    <>
      <small class="outlook">{left.length > 0 && t("pair.leaves", { names: left.join(", ") })}</small>
      <Action label={t("pair.make")} icon="pair" tone="primary" intention={pairingOf(couple)} />
    </>
  );
}

function Purchase({ offer, onRefused }: { readonly offer: QuotedOffer; readonly onRefused: () => void }): JSX.Element {
  const game = useGame();
  const bar = barToBuying(offer.price, game.home, offer.limit);
  return (
    <>
      <small class="outlook">{bar ?? t("offer.seller", { zoo: offer.seller.name })}</small>
      <Button
        label={t("planner.buy", { name: offer.animal.name })}
        icon="truck"
        tone="primary"
        price={offer.price}
        disabled={bar !== undefined}
        isBusy={game.isPending({ type: "buy_offer", offer_id: offer.id })}
        onClick={() => void game.hand.buy(lotOf(offer)).then((isDone) => isDone || onRefused())}
      />
    </>
  );
}

interface HiringProps {
  readonly stud: StudbookEntry;
  readonly mate: AnimalView;
  readonly estate: Estate;
  readonly onRefused: () => void;
}

function Hiring({ stud, mate, estate, onRefused }: HiringProps): JSX.Element {
  const game = useGame();
  const fee = stud.stud_fee ?? 0;
  const bar = barToHiring({ entry: stud, fee, mate, canGive: useCanGive() }, game.home, estate);
  return (
    <>
      <small class="outlook">{bar}</small>
      <HireButton
        studId={stud.animal.id}
        mateId={mate.id}
        fee={fee}
        isBarred={bar !== undefined}
        onRefused={onRefused}
      />
    </>
  );
}
