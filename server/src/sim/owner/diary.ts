import { type Reason, TAKINGS } from "@builazoo/shared/catalog/reasons";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Diary, Takings, Zoo } from "../zoo.ts";

// What the return report will tell. It counts only the coins that move by themselves, and not what the owner spends.

export function blankDiary({ tick, admitted }: Pick<Zoo, "tick" | "admitted">): Diary {
  return { tick, admitted, coinsByReason: {}, notices: 0 };
}

/** For the ticks that the zoo has lived since its takings were `before`. */
export function noteTakings({ takings, diary }: Zoo, before: Takings): void {
  for (const reason of TAKINGS) addCoins(diary.coinsByReason, reason, takings[reason] - before[reason]);
}

export function notePayments({ diary }: Zoo, events: readonly ZooEvent[]): void {
  for (const event of events) {
    const payment = paymentIn(event);
    if (payment) addCoins(diary.coinsByReason, ...payment);
  }
}

/** A reason whose sum is 0 has no entry, so the sums do not depend on how the coins were split on their way. */
export function addCoins(sums: Record<string, number>, reason: string, coins: number): void {
  if (coins === 0) return;
  sums[reason] = (sums[reason] ?? 0) + coins;
  if (sums[reason] === 0) delete sums[reason];
}

function paymentIn(event: ZooEvent): [Reason, number] | undefined {
  switch (event.type) {
    case "contract_filled":
      return ["contracts", event.coins];
    case "breeder_paid":
      return ["breeder_shares", event.coins];
    case "offer_sold":
    case "auction_sold":
    case "stud_hired":
    case "proposal_accepted":
      return ["sale", event.proceeds];
    case "wanted_expired":
    case "proposal_ended":
    case "auction_won":
    case "outbid":
    case "bid_cancelled":
      return ["refund", event.refund];
    case "coins_granted":
      return ["grant", event.coins];
    default:
      return undefined;
  }
}
