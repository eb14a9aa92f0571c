import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fetchEntry } from "../../net/dealing.ts";
import { RecordButton } from "../animal/record-panel.tsx";
import { ZooLine } from "../friends/zoo-line.tsx";
import { useGame } from "../game-context.ts";
import { Quote } from "../market/quote.tsx";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { NatureFacts } from "../tempers/nature.tsx";
import { AnimalFacts } from "./animal-facts.tsx";
import { HireStud } from "./hire-stud.tsx";

interface Props {
  readonly animalId: string;
  /** The player's animal for which it was found. */
  readonly mateId?: string | undefined;
}

/** Any zoo's animal, and each way to get it or its young. */
export function EntrySheet({ animalId, mateId }: Props): JSX.Element {
  const game = useGame();
  const answer = useAnswer(animalId, () => fetchEntry(game.credentials, animalId));
  const entry = answer.value;
  return (
    <DetailSheet title={t("nav.studbook")}>
      {answer.failure === "unknown_animal" && <p class="warning">{t("studbook.gone")}</p>}
      {!entry && answer.failure !== "unknown_animal" && <Awaiting answer={answer} text={t("studbook.loading")} />}
      {entry && (
        <>
          <AnimalFacts animal={entry.animal} />
          <ZooLine zoo={entry.zoo} />
          <EntryActions entry={entry} mateId={mateId} onStale={answer.askAgain} />
          <RecordButton animal={entry.animal} forebears={entry.animal.pedigree} />
          <h3>{t("nav.nature")}</h3>
          <NatureFacts animal={entry.animal} />
        </>
      )}
    </DetailSheet>
  );
}

interface ActionProps {
  readonly entry: StudbookEntry;
  readonly mateId?: string | undefined;
  readonly onStale: () => void;
}

export function EntryActions({ entry, mateId, onStale }: ActionProps): JSX.Element {
  const game = useGame();
  const { animal, zoo, offer, auction_id, stud_fee, is_for_trade, is_active, going_price } = entry;
  if (zoo.id === game.zooId) {
    const open = (): void =>
      animal.whereabouts === "zoo" ? game.showAnimal(animal.id) : game.showHome({ kind: "sales" });
    return <Button label={t("studbook.own")} icon="paw" onClick={open} />;
  }
  const propose = (): void =>
    game.showDetail({ kind: "propose", draft: { zoo, takeAnimalId: animal.id, coins: going_price } });
  return (
    <>
      {stud_fee !== null && <HireStud entry={entry} fee={stud_fee} mateId={mateId} onRefused={onStale} />}
      <Quote going_price={going_price} alive={undefined} />
      {offer && (
        <Button
          label={t("studbook.seeOffer")}
          icon="tag"
          tone="primary"
          price={offer.price}
          onClick={() => game.showDetail({ kind: "offer", offerId: offer.id })}
        />
      )}
      {auction_id && (
        <Button
          label={t("studbook.seeAuction")}
          icon="gavel"
          tone="primary"
          onClick={() => game.showDetail({ kind: "auction", auctionId: auction_id })}
        />
      )}
      {!auction_id && is_for_trade && <Button label={t("proposal.make")} icon="gift" onClick={propose} />}
      {!is_for_trade && <p class="remark">{t("refusal.not_for_trade")}</p>}
      {!is_active && <small>{t("studbook.ownerAway")}</small>}
    </>
  );
}
