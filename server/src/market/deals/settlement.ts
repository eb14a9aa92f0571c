import { PROBATION } from "@builazoo/shared/economy";
import { Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { getTableName, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { movesOf, type Transfer, zooOf } from "../../ledger/postings.ts";
import type { Deal, Party } from "./deal.ts";

/** Never stored as a command's answer: the command is judged again. */
export const STALE = refuse("zoo_busy", "It changed while the deal was being made. Retry under the same id.");

/** As the JSON that the database's `settle_deal` takes. The transfers go beside it, with the acting zoo's own. */
export function settlementOf(deal: Deal): string {
  const { id, kind, tick, claim, seller, buyer, price, fee, favour } = deal;
  return JSON.stringify({
    ...{ id, kind, tick, price, fee },
    seller: kindOf(seller),
    seller_zoo_id: zooOf(seller),
    buyer: kindOf(buyer),
    buyer_zoo_id: zooOf(buyer),
    is_private: deal.isPrivate,
    escrow_id: claim?.escrowId,
    table: claim && getTableName(claim.table),
    version: claim?.version,
    status: claim?.status,
    hand_overs: deal.handOvers.map(({ animal, fromZooId, to, destination, dueTick }) => ({
      animal,
      animal_id: animal.id,
      species: animal.type,
      value: marketValue(animal),
      from_zoo_id: fromZooId,
      to_zoo_id: zooOf(to),
      destination,
      due_tick: dueTick,
    })),
    letters: deal.letters.map(({ zooId, message }) => ({ zoo_id: zooId, message })),
    favour: favour && {
      from_zoo_id: favour.fromZooId,
      to_zoo_id: favour.toZooId,
      coins: favour.coins,
      weekly: PROBATION.receivesAWeek,
      week_ticks: TICKS_PER_REAL_WEEK,
    },
  });
}

/** For a deal that no zoo's command makes. The caller has locked the thing claimed, so nothing can refuse it. */
export async function settle(tx: Sql, deal: Deal, refunds: readonly Transfer[]): Promise<void> {
  const moves = movesOf([...deal.transfers, ...refunds]);
  const { rows } = await tx.execute<{ code: string | null }>(
    sql`select settle_deal(${settlementOf(deal)}, ${moves}) as code`,
  );
  const { code } = onlyRow(rows);
  if (code !== null) throw new Error(`Deal ${deal.id} was refused: ${code}`);
}

/** From the code that the database gives when it writes nothing. */
export function refusalOf(code: string, deal: Deal | undefined): Refusal {
  if (code === "stale") return STALE;
  if (code !== "favour_too_large") return refuse(Refusal.shape.code.parse(code));
  return refuse(
    code,
    `This deal is a favour of ${deal?.favour?.coins} coins, and another has just taken the room for it this week.`,
  );
}

function kindOf(party: Party): string {
  return typeof party === "string" ? party : "zoo";
}
