import { MARKET_BAND, PROBATION } from "@builazoo/shared/economy";
import type { AuctionJson } from "@builazoo/shared/protocol/auctions";
import { AUCTION_LIMITS, lowestBid } from "@builazoo/shared/rules/market/auctions";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { Credentials } from "../../net/api.ts";
import { fetchAuction } from "../../net/dealing.ts";
import { Polled } from "../../net/polled.ts";
import { cardOf } from "../../state/views.ts";
import { ZooLine } from "../friends/zoo-line.tsx";
import { useGame } from "../game-context.ts";
import { Prospect } from "../market/prospect.tsx";
import { Quote } from "../market/quote.tsx";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { Action, Button } from "../parts/action.tsx";
import { Awaiting, failureOf, usePolled } from "../parts/answer.tsx";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { SecondThought } from "../parts/second-thought.tsx";
import { AnimalFacts } from "../studbook/animal-facts.tsx";
import { NatureFacts } from "../tempers/nature.tsx";

interface Props {
  readonly auction: AuctionJson;
  readonly onBid: (isPlaced: boolean) => void;
}

export function AuctionSheet({ auctionId }: { readonly auctionId: string }): JSX.Element {
  const game = useGame();
  // The auction as it stood before the player's last bid.
  const [bidOn, setBidOn] = useState<AuctionJson>();
  const answer = usePolled(
    useMemo(() => new Polled(() => fetchUnlessOver(game.credentials, auctionId)), [game, auctionId]),
  );
  // A bid that takes or loses the lead changes the deposits.
  const deposits = game.home.affairs.value?.deposits.map(({ id }) => id).join();
  useEffect(answer.askAgain, [deposits]);
  const isOver = answer.value === "over";
  const auction = answer.value === "over" ? undefined : answer.value;
  const onBid = (isPlaced: boolean): void => {
    setBidOn(isPlaced ? auction : undefined);
    answer.askAgain();
  };
  const isOutbid = bidOn !== undefined && auction !== bidOn && auction?.own_bid === null;
  return (
    <DetailSheet title={t("auction.title")}>
      {isOver && <p class="remark">{t("auction.over")}</p>}
      {isOver && <Button label={t("auction.seeAll")} icon="gavel" onClick={() => game.showMap({ kind: "auctions" })} />}
      {!auction && !isOver && <Awaiting answer={answer} text={t("auction.loading")} />}
      {auction && <Lot auction={auction} isOutbid={isOutbid} onBid={onBid} />}
    </DetailSheet>
  );
}

function fetchUnlessOver(credentials: Credentials, auctionId: string): Promise<AuctionJson | "over"> {
  return fetchAuction(credentials, auctionId).catch((error: unknown) => {
    if (failureOf(error) === "auction_gone") return "over";
    throw error;
  });
}

function Lot({ auction, isOutbid, onBid }: Props & { readonly isOutbid: boolean }): JSX.Element {
  const game = useGame();
  const { id, animal, seller, price, has_bids, own_bid, ends_at } = auction;
  const isOwn = seller?.id === game.zooId;
  return (
    <>
      <AnimalFacts animal={animal} />
      <Quote {...auction} />
      <p class={isOutbid ? "warning" : "remark"} role="status">
        <strong>{t(has_bids ? "auction.price" : "auction.opening", { price })}</strong>{" "}
        {t("offer.ends", { time: game.home.timeUntil(ends_at) })}.{" "}
        {own_bid !== null && t("auction.youLead", { most: own_bid })}
        {isOutbid && t("auction.outbid")}
      </p>
      {isOwn && !has_bids && (
        <Action label={t("sales.withdraw")} intention={{ type: "cancel_auction", auction_id: id }} />
      )}
      {!isOwn && <BidForm auction={auction} onBid={onBid} />}
      {!isOwn && <Prospect card={cardOf(animal)} seller={seller?.position} />}
      {seller ? !isOwn && <ZooLine zoo={seller} /> : <small>{t("auction.society")}</small>}
      <h3>{t("nav.nature")}</h3>
      <NatureFacts animal={animal} />
    </>
  );
}

/** A bid cannot be taken back, so it is confirmed. */
function BidForm({ auction, onBid }: Props): JSX.Element {
  const game = useGame();
  const { id: auction_id, price, has_bids, own_bid, highest_allowed } = auction;
  const least = own_bid === null ? lowestBid(price, has_bids) : own_bid + 1;
  const [typed = String(least), setTyped] = useState<string>();
  const [doubted, setDoubted] = useState<number>();
  const band = { min: least, max: MARKET_BAND.max };
  const coins = priceIn(typed, band);

  /** Why the server would refuse, in words. */
  function barToBidding(): string | undefined {
    const { deposits = [], is_full } = game.home.affairs.value ?? {};
    if (coins === undefined) return t("sell.band", band);
    const shortfall = coins - (own_bid ?? 0) - game.home.coins.value;
    if (coins > (highest_allowed ?? coins))
      return t("probation.bidding", { rank: PROBATION.untilRank, most: highest_allowed ?? 0 });
    if (shortfall > 0) return t("map.short", { count: shortfall });
    if (own_bid !== null) return undefined;
    if (deposits.filter(({ kind }) => kind === "bid").length >= AUCTION_LIMITS.led) return t("refusal.too_many_bids");
    return is_full ? t("refusal.zoo_full") : undefined;
  }
  const bar = barToBidding();

  async function bid(most: number): Promise<void> {
    onBid(await game.act({ type: "place_bid", auction_id, coins: most }));
    setDoubted(undefined);
    setTyped(undefined);
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (!bar) setDoubted(coins);
  }

  return (
    <form class="sell" noValidate onSubmit={submit}>
      <PriceField label={t("auction.most")} typed={typed} band={band} onType={setTyped} />
      <p class={bar ? "warning" : ""} aria-live="polite">
        {bar ?? <small>{t("auction.hidden")}</small>}
      </p>
      {coins !== undefined && doubted === coins ? (
        <SecondThought
          question={t("auction.question", { most: coins })}
          yes={t("auction.yes")}
          isBusy={game.isPending({ type: "place_bid", auction_id })}
          onYes={() => void bid(coins)}
          onNo={() => setDoubted(undefined)}
        />
      ) : (
        <button type="submit" class="button primary" disabled={bar !== undefined}>
          {t(own_bid === null ? "auction.bid" : "auction.raise")}
        </button>
      )}
    </form>
  );
}
