import type { AuctionJson } from "@builazoo/shared/protocol/auctions";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchAuctions } from "../../net/dealing.ts";
import { Polled } from "../../net/polled.ts";
import { cardOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Awaiting, usePolled } from "../parts/answer.tsx";
import { Coins } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { PagedList } from "../parts/paged-list.tsx";

export function AuctionList(): JSX.Element {
  const { credentials } = useGame();
  const answer = usePolled(useMemo(() => new Polled(() => fetchAuctions(credentials)), [credentials]));
  const page = answer.value;
  const isOpen = ({ id }: AuctionJson): boolean => page?.next !== null || page.items.some((open) => open.id === id);
  return (
    <>
      <small>{t("auction.how")}</small>
      {!page && <Awaiting answer={answer} text={t("auction.loading")} />}
      {page?.items.length === 0 && <p role="status">{t("auction.none")}</p>}
      {page && (
        <PagedList
          first={page}
          fetchPage={(cursor) => fetchAuctions(credentials, cursor)}
          show={(auction) => <AuctionRow auction={auction} isOpen={isOpen(auction)} />}
        />
      )}
    </>
  );
}

interface RowProps {
  readonly auction: AuctionJson;
  readonly isOpen: boolean;
}

function AuctionRow({ auction, isOpen }: RowProps): JSX.Element {
  const game = useGame();
  const { id, animal, seller, price, own_bid, ends_at } = auction;
  return (
    <button type="button" class="row result" onClick={() => game.showDetail({ kind: "auction", auctionId: id })}>
      <AnimalSummary card={cardOf(animal)}>
        <Swatch colorId={animal.color_id} /> · {isOpen ? game.home.timeUntil(ends_at) : t("auctionEnded")}
        <span class="tags">
          {!seller && <b class="tag scarce">{t("auction.founder")}</b>}
          {seller?.id === game.zooId && <b class="tag quiet">{t("auction.yours")}</b>}
          {isOpen && own_bid !== null && <b class="tag">{t("auction.leading")}</b>}
        </span>
      </AnimalSummary>
      <span class="lines">
        <span class="price">
          <Coins amount={price} />
        </span>
      </span>
    </button>
  );
}
