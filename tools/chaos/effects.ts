import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import { z } from "zod";
import type { Entry } from "./journal.ts";
import type { Rows } from "./rig/store.ts";
import type { Holdings } from "./stock.ts";

/** A trace that a command leaves in the world. */
export const Effect = z.object({
  /** The zoo, and what it did, in terms that the command alone gives. */
  deed: z.string(),
  /** The id that its acknowledgement names, if any. */
  made: z.string().nullable(),
});
export type Effect = z.infer<typeof Effect>;

/** From the market, the register of animals and the ledger. The server's table of outcomes is not asked. */
const STORED_EFFECTS = `
  with effects (zoo_id, deed, made) as (
    select seller_zoo_id, concat_ws(' ', 'listed', animal_id, price), id from offers
    union all select seller_zoo_id, concat_ws(' ', 'withdrew', id), null from offers where status = 'cancelled'
    union all select buyer_zoo_id, concat_ws(' ', 'bought', offer_id), animal_id from dashboard.trades where kind = 'offer'
    union all select from_zoo_id, concat_ws(' ', 'paid', deal_id, amount), null from transfers where reason = 'purchase'
    union all select buyer_zoo_id, concat_ws(' ', 'ordered', species, price), id from wanted
    union all select from_zoo_id, concat_ws(' ', 'deposited', amount), escrow_id from transfers where reason = 'deposit'
    union all select buyer_zoo_id, concat_ws(' ', 'withdrew', id), null from wanted where status = 'cancelled'
    union all select t.seller_zoo_id, concat_ws(' ', 'filled', w.wanted_id, t.animal_id), t.offer_id
    from dashboard.wanted w join dashboard.trades t using (offer_id)
    union all select zoo_id, concat_ws(' ', 'delivered', contract_id, animal_id), null from dashboard.contracts where status = 'filled'
    union all select to_zoo_id, concat_ws(' ', 'was paid for', deal_id), null from transfers where reason = 'contracts'
    union all select zoo_id, concat_ws(' ', 'took a place for', animal_id), null from reserve_residents
    union all select from_zoo_id, concat_ws(' ', 'rewilded', animal_id), null from hand_overs where destination ->> 'kind' = 'reserve'
    union all select from_zoo_id, concat_ws(' ', 'proposed', to_zoo_id, give_animal_id, give_coins, take_animal_id), id from proposals
    union all select to_zoo_id, concat_ws(' ', 'accepted', id), null from proposals join deals using (id)
    union all select to_zoo_id, concat_ws(' ', 'declined', id), null from proposals where ending = 'declined'
    union all select from_zoo_id, concat_ws(' ', 'withdrew', id), null from proposals where ending = 'withdrawn'
    union all select birth_zoo_id, concat_ws(' ', 'bred', stud_id, parent_a_id), id from matings join animals on id = baby_id
    union all select zoo_id, concat_ws(' ', 'auctioned', animal_id, opening_price), id from auctions join escrows using (id)
    union all select seller_zoo_id, concat_ws(' ', 'withdrew', id), null from auctions where status = 'cancelled'
    union all select zoo_id, concat_ws(' ', 'bid', auction_id, coins), null from bids
    union all select birth_zoo_id, 'got an egg', id from animals where parent_a_id is null
    union all select zoo_id, concat_ws(' ', 'released', id), null from animals where whereabouts = 'released'
  )
  select concat_ws(' ', zoo_id, deed) as deed, made from effects join zoos on zoos.id = zoo_id where not is_bot`;

/** All that the players have done so far. Meals and names leave no row, but each zoo counts them. */
export async function readEffects(rows: Rows, zoos: readonly OwnZooJson[]): Promise<Effect[]> {
  const counted = zoos.flatMap(({ id, tally }) =>
    ["meals", "namings"].flatMap((measure) =>
      Array.from({ length: tally[measure] ?? 0 }, () => ({ deed: `${id} added to its ${measure}`, made: null })),
    ),
  );
  return [...(await rows(Effect, STORED_EFFECTS)), ...counted];
}

/** The effects that zoos have before their first command. */
export function startersOf(zoos: readonly Holdings[]): Effect[] {
  const founders = (zoo: Holdings): Holdings["animals"] => zoo.animals.filter(({ pedigree }) => pedigree.length === 0);
  return zoos.flatMap((zoo) => founders(zoo).map(({ id }) => ({ deed: `${zoo.id} got an egg`, made: id })));
}

/** What the command leaves if it happens once. */
export function effectsOf({ zooId, command, verdict }: Entry): Effect[] {
  const answer = verdict?.ok ? verdict : undefined;
  const effect = (deed: string, made?: string): Effect => ({ deed: `${zooId} ${deed}`, made: made ?? null });
  switch (command.type) {
    case "list_animal":
      return [effect(`listed ${command.animal_id} ${command.price}`, answer?.offer_id)];
    case "cancel_offer":
      return [effect(`withdrew ${command.offer_id}`)];
    case "buy_offer":
      return [
        effect(`bought ${command.offer_id}`, answer?.animal_id),
        effect(`paid ${command.offer_id} ${command.price}`),
      ];
    case "post_wanted":
      return [
        effect(`ordered ${command.species} ${command.price}`, answer?.wanted_id),
        effect(`deposited ${command.price}`, answer?.wanted_id),
      ];
    case "cancel_wanted":
      return [effect(`withdrew ${command.wanted_id}`)];
    case "fill_wanted":
      return [effect(`filled ${command.wanted_id} ${command.animal_id}`, answer?.offer_id)];
    case "fill_contract":
      return [
        effect(`delivered ${command.contract_id} ${command.animal_id}`),
        effect(`was paid for ${command.contract_id}`),
      ];
    case "send_to_reserve":
      return [effect(`took a place for ${command.animal_id}`), effect(`rewilded ${command.animal_id}`)];
    case "send_proposal": {
      const { zoo_id, give_animal_id, give_coins = 0, take_animal_id } = command;
      const terms = [zoo_id, give_animal_id, give_coins, take_animal_id].filter((term) => term !== undefined);
      const deposits = give_coins > 0 ? [`deposited ${give_coins}`] : [];
      return [`proposed ${terms.join(" ")}`, ...deposits].map((deed) => effect(deed, answer?.proposal_id));
    }
    case "accept_proposal":
      return [effect(`accepted ${command.proposal_id}`)];
    case "decline_proposal":
      return [effect(`declined ${command.proposal_id}`)];
    case "withdraw_proposal":
      return [effect(`withdrew ${command.proposal_id}`)];
    case "hire_stud":
      return [
        effect(`bred ${command.stud_id} ${command.animal_id}`, answer?.animal_id),
        effect(`paid ${answer?.animal_id} ${command.fee}`),
      ];
    case "start_auction":
      return [effect(`auctioned ${command.animal_id} ${command.price}`, answer?.auction_id)];
    case "cancel_auction":
      return [effect(`withdrew ${command.auction_id}`)];
    case "place_bid":
      return [
        effect(`bid ${command.auction_id} ${command.coins}`),
        ...(answer?.is_leading ? [effect(`deposited ${command.coins}`, command.auction_id)] : []),
      ];
    case "buy_egg":
      return [effect("got an egg", answer?.animal_id)];
    case "release_animal":
      return [effect(`released ${command.animal_id}`)];
    case "feed_animal":
      return [effect("added to its meals")];
    case "rename_animal":
      return [effect("added to its namings")];
    case "offer_stud":
    case "paint_biome":
    case "leave_shelter":
    case "move_animal":
    case "dismiss_report":
    case "read_notices":
      // A later command undoes these without a trace.
      return [];
    default:
      throw new Error(`The effects of ${command.type} are not known`);
  }
}
