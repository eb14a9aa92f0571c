import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { Command } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Sql } from "../db/database.ts";
import type { Transfer } from "../ledger/postings.ts";
import { openOffer, withdrawOffer } from "../market/escrow.ts";
import { settlePurchase } from "../market/purchase.ts";
import { applyCommand } from "../sim/commands/apply.ts";
import { sendTruck } from "../sim/inputs.ts";
import type { Zoo } from "../sim/zoo.ts";
import { actorOf } from "./storage.ts";

export interface Executed {
  readonly ok: true;
  readonly reply: Acceptance;
  readonly events: readonly ZooEvent[];
  readonly trade: readonly Transfer[];
}

/** Applies a command to a draft, then has the market do its part. After a refusal, the draft must be thrown away. */
export async function execute(tx: Sql, draft: Zoo, command: Command): Promise<Executed | Refusal> {
  const outcome = applyCommand(draft, command);
  if (!outcome.ok) return outcome;
  const { request, events, answer } = outcome;
  const executed: Executed = { ok: true, reply: { ok: true, ...answer }, events, trade: [] };

  switch (request?.type) {
    case undefined:
      return executed;
    case "list":
      await openOffer(tx, actorOf(draft), request.listing);
      return executed;
    case "cancel": {
      const withdrawal = await withdrawOffer(tx, actorOf(draft), request.offerId);
      return withdrawal.ok ? executed : withdrawal;
    }
    case "buy": {
      const { offerId, price } = request;
      const order = { offerId, price, home: draft.position, speed: gradeOf(draft.levels, "truck").speed };
      const purchase = await settlePurchase(tx, actorOf(draft), order);
      if (!purchase.ok) return purchase;
      const { animal, seller, dueTick, transfers } = purchase;
      return {
        ok: true,
        reply: { ok: true, offer_id: offerId, animal_id: animal.id, due_tick: dueTick },
        events: [sendTruck(draft, { offerId, animal, seller, departedAt: draft.worldTick, dueAt: dueTick })],
        trade: transfers,
      };
    }
  }
}
