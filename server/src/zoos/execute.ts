import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Sql } from "../db/database.ts";
import type { Transfer } from "../ledger/postings.ts";
import { openOffer, repriceOffer, withdrawOffer } from "../market/escrow.ts";
import { holdOffer, releaseHold } from "../market/holds.ts";
import { quote, type Trader } from "../market/purchase.ts";
import { type Deal, transfersFor } from "../market/settlement.ts";
import { fillWanted, openWanted, withdrawWanted } from "../market/wanted.ts";
import { markRead } from "../notices/unread.ts";
import type { Accepted, MarketRequest } from "../sim/commands/outcome.ts";
import { sendTruck, takeProceeds } from "../sim/inputs.ts";
import { noteOwnDoing } from "../sim/notices.ts";
import type { Zoo } from "../sim/zoo.ts";
import { actorOf } from "./storage.ts";

export interface Executed {
  readonly ok: true;
  readonly reply: Acceptance;
  readonly events: readonly ZooEvent[];
  readonly trade: readonly Transfer[];
  readonly purchase: Deal | undefined;
}

/** What the market adds to a command. It writes nothing unless it accepts. */
interface MarketPart {
  readonly ok: true;
  readonly answer?: Omit<Acceptance, "ok">;
  readonly event?: ZooEvent;
  readonly transfers?: readonly Transfer[];
  readonly purchase?: Deal;
}

/** Has the market do its part of a command that the draft accepted. After a refusal, the draft must be thrown away. */
export async function execute(tx: Sql, draft: Zoo, isBot: boolean, outcome: Accepted): Promise<Executed | Refusal> {
  const part: MarketPart | Refusal = outcome.request
    ? await askMarket(tx, draft, isBot, outcome.request)
    : { ok: true };
  if (!part.ok) return part;
  if (outcome.read) draft.unreadNotices = await markRead(tx, draft.id, outcome.read);
  const events = part.event ? [...outcome.events, part.event] : outcome.events;
  noteOwnDoing(draft, events);
  return {
    ok: true,
    reply: { ok: true, ...outcome.answer, ...part.answer },
    events,
    trade: part.transfers ?? [],
    purchase: part.purchase,
  };
}

async function askMarket(tx: Sql, draft: Zoo, isBot: boolean, request: MarketRequest): Promise<MarketPart | Refusal> {
  const { speed } = gradeOf(draft.levels, "truck");
  const actor: Trader = { ...actorOf(draft), isBot, home: draft.position, speed };
  switch (request.type) {
    case "list":
      return openOffer(tx, actor, request.listing);
    case "reprice":
      return repriceOffer(tx, actor, request.offerId, request.price);
    case "cancel":
      return withdrawOffer(tx, actor, request.offerId);
    case "hold":
      return holdOffer(tx, actor, request.offerId);
    case "release":
      return releaseHold(tx, actor);
    case "want":
      return openWanted(tx, actor, request.wanted, speed);
    case "unwant":
      return withdrawWanted(tx, actor, request.wantedId);
    case "fill": {
      const sale = await fillWanted(tx, actor, request);
      return sale.ok ? { ...sale, event: takeProceeds(draft, request.offerId, request.animal, sale.proceeds) } : sale;
    }
    case "buy": {
      const quoted = await quote(tx, actor, request.offerId, request.price);
      if (!quoted.ok) return quoted;
      const { deal, seller } = quoted;
      const { offerId, animal, dueTick } = deal;
      return {
        ok: true,
        answer: { offer_id: offerId, animal_id: animal.id, due_tick: dueTick },
        event: sendTruck(draft, { offerId, animal, seller, departedAt: draft.worldTick, dueAt: dueTick }),
        transfers: transfersFor(deal),
        purchase: deal,
      };
    }
  }
}
