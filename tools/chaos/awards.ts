import { z } from "zod";
import type { Entry } from "./journal.ts";
import type { Rows } from "./rig/store.ts";

// An auction ends with no command, so its outcome is held against the bids that were acknowledged.

export const BIDDING_SECONDS = 5;

const Award = z.object({
  id: z.string(),
  winner: z.string().nullable(),
  is_bot: z.boolean(),
  price: z.int().nullable(),
});
export type Award = z.infer<typeof Award>;

const AWARDS = `
  select auctions.id, buyer_zoo_id as winner, coalesce(is_bot, false) as is_bot, deals.price
  from auctions left join deals using (id) left join zoos on zoos.id = buyer_zoo_id`;

/** SQL that cuts zoos' auctions from minutes to seconds, so that many end among the faults. */
export function hastenAuctions(timeScale: number): string {
  return `
    create function hasten_auction() returns trigger language plpgsql as $$
    begin
      new.ends_tick := new.started_tick + ${BIDDING_SECONDS * timeScale};
      return new;
    end $$;
    create trigger auctions_are_short before insert on auctions
    for each row when (new.seller_zoo_id is not null) execute function hasten_auction();
    update auctions set ends_tick = 0 where status = 'open' and seller_zoo_id is not null`;
}

export function readAwards(rows: Rows): Promise<Award[]> {
  return rows(Award, AWARDS);
}

/** The best acknowledged bid wins, at a price between the last that was announced and itself, unless a bot bid more. */
export function findMisawarded(entries: readonly Entry[], awards: readonly Award[]): string[] {
  const bids = entries.flatMap(({ zooId, command, verdict }) =>
    command.type === "place_bid" && verdict?.ok ? [{ zooId, ...command, ...verdict }] : [],
  );
  return awards.flatMap(({ id, winner, is_bot, price }) => {
    const placed = bids.filter(({ auction_id }) => auction_id === id);
    const [best] = placed.filter(({ is_leading }) => is_leading).sort((a, b) => b.coins - a.coins);
    const least = Math.max(0, ...placed.map((bid) => (is_bot ? bid.coins : (bid.price ?? 0))));
    const isRight = is_bot || winner === (best?.zooId ?? null);
    const isPriced = price === null || (price >= least && (is_bot || price <= (best?.coins ?? 0)));
    return isRight && isPriced ? [] : [`Auction ${id} went to ${winner} at ${price}, after ${JSON.stringify(placed)}`];
  });
}
