import { PROBATION } from "@builazoo/shared/economy";
import { Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { getTableName } from "drizzle-orm";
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

function zooOf(party: Party): string | undefined {
  return typeof party === "string" ? undefined : party.zooId;
}
