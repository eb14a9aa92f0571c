import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { derived } from "@builazoo/shared/rules/derived";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { closureFor } from "@builazoo/shared/rules/market/reserves";
import { startOfWeek, TICKS_PER_HOUR, weekOf } from "@builazoo/shared/rules/time";
import { readGoingPrices } from "../market/going-prices.ts";
import { currentReserve, type Reserve } from "../market/reserves/opening.ts";
import { readProspects } from "../market/reserves/prospects.ts";
import type { Living } from "../market/studbook/living.ts";
import { readOrders, type ShownWanted } from "../market/wanted/browse.ts";
import { type Clock, ticksInRealSeconds } from "../world/clock.ts";
import type { ZooContext } from "../zoos/context.ts";
import {
  readAuctions,
  readPlayersStuds,
  readProposalsToBots,
  type SeenAuction,
  type SeenProposal,
} from "./deal-queries.ts";
import { countPlayersSeen, type Payments, readOffers, readPayments, type SeenOffer } from "./market-queries.ts";
import { Reading } from "./reading.ts";

export type { SeenOffer };

const HEAD_START_SECONDS = 60;
/** How long a reading lasts, by how fast its subject changes. */
const KEPT_TICKS = { board: TICKS_PER_HOUR, trends: 5 * TICKS_PER_HOUR, slow: 20 * TICKS_PER_HOUR };

/** The market as one bot sees it. */
export interface Market {
  /** Those that it could buy, newest first. */
  readonly offers: readonly SeenOffer[];
  /** Other zoos' orders, newest first. */
  readonly wanted: readonly ShownWanted[];
  /** Those that wait for its answer, oldest first. */
  readonly proposals: readonly SeenProposal[];
  readonly auctions: readonly SeenAuction[];
  /** The players' studs. */
  readonly studs: readonly Living[];
  readonly prices: GoingPrices;
  readonly census: ReadonlyMap<SpeciesId, number>;
  readonly payments: ReadonlyMap<string, Payments>;
  readonly activePlayers: number;
  /** The biome of this week's reserve, if that would take an animal from this bot now. */
  readonly reserveBiome: number | undefined;
}

/** A player's offer or order from after this tick is left for other players to see first. */
export function freshAfter(clock: Clock): number {
  return clock.now() - ticksInRealSeconds(clock, HEAD_START_SECONDS);
}

/** Reads the market once for many turns, and keeps track of what the bots do to it meanwhile. */
export class MarketView {
  private knownOffers: readonly SeenOffer[] = [];
  private readonly board: Reading<Pick<Market, "offers" | "wanted">>;
  private readonly players: Reading<Pick<Market, "payments" | "activePlayers">>;
  private readonly proposals: Reading<readonly SeenProposal[]>;
  private readonly auctions: Reading<readonly SeenAuction[]>;
  private readonly studs: Reading<readonly Living[]>;
  private readonly reserve: Reading<Reserve>;

  constructor(private readonly context: ZooContext) {
    const db = context.db.sql;
    this.board = new Reading(async () => {
      this.knownOffers = await readOffers(db, this.knownOffers);
      return { offers: this.knownOffers, wanted: await readOrders(db) };
    });
    this.players = new Reading(async (tick) => {
      const since = tick - BOT_BUYING.satiety.ticks;
      return { payments: await readPayments(db, since), activePlayers: await countPlayersSeen(db, since) };
    });
    this.proposals = new Reading(() => readProposalsToBots(db));
    this.auctions = new Reading(() => readAuctions(db));
    this.studs = new Reading(() => readPlayersStuds(db));
    this.reserve = new Reading((tick) => currentReserve(db, tick));
  }

  async read(zooId: string): Promise<Market> {
    const { db, world } = this.context;
    const [now, latest] = [world.clock.now(), freshAfter(world.clock)];
    // It is never older than the head start, or it could lack an offer that a bot was woken for.
    const since = Math.max(latest, now - KEPT_TICKS.board);
    const { offers, wanted } = await this.board.after(since, now);
    const prices = await readGoingPrices(db, now);
    const proposals = (await this.proposals.after(since, now)).filter(({ toZooId }) => toZooId === zooId);
    return {
      offers: offers.filter(
        ({ seller, reservedFor, pricedTick }) =>
          seller.id !== zooId && (reservedFor ?? zooId) === zooId && (seller.isBot || pricedTick <= latest),
      ),
      wanted: wanted.filter(({ buyer, postedTick }) => buyer.id !== zooId && (buyer.is_bot || postedTick <= latest)),
      proposals,
      auctions: await this.auctions.after(now - KEPT_TICKS.slow, now),
      studs: await this.studs.after(now - KEPT_TICKS.slow, now),
      prices,
      census: censusOf(prices),
      // A proposal may have closed a counter of its own, which counted as a payment.
      ...(await this.players.after(proposals.length > 0 ? since : now - KEPT_TICKS.trends, now)),
      reserveBiome: await this.readReserveBiome(zooId, now),
    };
  }

  /** Whatever came of a bot's command, what it named is out of date. */
  note(intention: Intention): void {
    if (intention.type === "send_to_reserve") this.reserve.forget();
    if (intention.type === "place_bid") this.auctions.forget();
    if (intention.type === "hire_stud") this.studs.forget();
    if ("proposal_id" in intention || intention.type === "send_proposal") this.proposals.forget();
    if (["accept_proposal", "send_proposal", "place_bid", "hire_stud"].includes(intention.type)) this.players.forget();
    const id = "offer_id" in intention ? intention.offer_id : "wanted_id" in intention && intention.wanted_id;
    if (!id) return;
    if (this.knownOffers.some((offer) => offer.id === id && !offer.seller.isBot)) this.players.forget();
    this.board.update(({ offers, wanted }) => ({
      offers: offers.filter((offer) => offer.id !== id),
      wanted: wanted.filter((order) => order.id !== id),
    }));
  }

  private async readReserveBiome(zooId: string, tick: number): Promise<number | undefined> {
    const endOfLastWeek = startOfWeek(weekOf(tick)) - 1;
    const reserve = await this.reserve.after(Math.max(endOfLastWeek, tick - KEPT_TICKS.trends), tick);
    // Most of the time it is closed to every bot, which takes no query to tell.
    if (closureFor(reserve, { points: 0, isBot: true }, tick)) return undefined;
    const { closure } = await readProspects(this.context.db.sql, reserve, { zooId, isBot: true, tick }, []);
    return closure ? undefined : reserve.biome;
  }
}

const censusOf = derived(({ census }: GoingPrices): Map<SpeciesId, number> => {
  const counts = new Map<SpeciesId, number>();
  for (const { species, count } of census) counts.set(species, (counts.get(species) ?? 0) + count);
  return counts;
});
