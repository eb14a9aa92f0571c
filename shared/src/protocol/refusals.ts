import { z } from "zod";
import { RESALE_DAYS } from "../economy.ts";
import { AUCTION_LIMITS } from "../rules/market/auctions.ts";
import { MAX_WANTED } from "../rules/market/wanted.ts";
import { DESK_LIMITS } from "./desk.ts";

/** Every way to say no, with its HTTP status and the message that scripts get. The client translates the code. */
const REFUSALS = {
  invalid_request: [400, "The request is malformed."],
  unauthorized: [401, "Send a valid token as `Authorization: Bearer <token>`."],
  not_owner: [403, "Only its owner can act in a zoo."],
  not_found: [404, "There is nothing at this address."],
  too_large: [413, "The request is too large."],
  too_frequent: [429, "Too many requests. Wait a moment and try again."],
  too_many_signups: [429, "Too many zoos were opened from this address. Try again within the hour."],
  too_many_seats: [429, "This account has too many connections open."],
  too_many_exports: [429, "Many players are exporting their data right now. Try again in a moment."],
  internal_error: [500, "The server failed. Retry under the same id."],
  database_unavailable: [503, "The database cannot be reached. Retry under the same id."],
  zoo_busy: [503, "Another server process has this zoo open. Retry under the same id."],

  banned: [403, "This account is banned."],
  invite_needed: [403, "This world needs a valid invite code."],
  wrong_credentials: [401, "That login, password or recovery code is wrong."],
  password_needed: [403, "This zoo is secured. Send its `password` too."],
  login_taken: [409, "Another account has that login."],
  too_many_attempts: [429, "Too many tries to sign in. Wait a few minutes."],
  bad_query: [400, "The query failed."],

  id_reused: [409, "This id was already used for another command."],
  unknown_zoo: [404, "There is no such zoo."],
  unknown_animal: [404, "This zoo has no such animal."],
  animal_away: [409, "The animal is on offer, in a proposal, at auction or on the truck."],
  still_an_egg: [409, "The egg has not hatched yet."],
  not_enough_coins: [409, "There are not enough coins in the purse."],
  not_hurt: [409, "The animal is in full health."],
  not_sheltered: [409, "The animal is not in the shelter."],
  not_a_pen: [409, "An animal can only stand on a free tile of a pen or of the reception's yard."],
  pen_full: [409, "That pen is full."],
  plot_full: [409, "There is no room for another pen. Grow the plot, or empty a pen to rebuild it."],
  zoo_full: [409, "The zoo owns as many animals as its plot allows."],
  not_a_baby: [409, "Only a baby can go to the nursery."],
  nursery_full: [409, "The nursery has no free place."],
  already_clean: [409, "There is nothing to clean there."],
  too_many_tags: [409, `An animal has at most ${DESK_LIMITS.tagsEach} tags.`],
  not_dying: [409, "The animal is not in the last hours of its life."],

  off_plot: [409, "That lies outside the plot."],
  cannot_build: [409, "Nothing there can be changed in that way."],
  no_room_there: [409, "A decoration needs free open ground, or a free path if it is street furniture."],
  no_decoration: [409, "There is no decoration on that tile."],
  no_trophy: [409, "The zoo has no such trophy left to place. Each reserve that it helps gives one."],
  too_many_decorations: [409, "The plot has as many decorations as it can hold."],
  not_in_album: [409, "A mascot must be a variant that the zoo has kept."],
  names_locked: [409, "An admin has renamed this zoo. It can name itself and its pens again a week later."],
  nothing_to_undo: [409, "There are no recent works to undo."],
  not_researched: [409, "That has yet to be researched."],
  already_researched: [409, "That is known already."],
  research_busy: [409, "Another project is under way."],
  top_level: [409, "That is at its highest level."],
  rank_too_low: [409, "That needs a higher rank."],
  lab_empty: [409, "The lab has no egg ready."],
  too_many_keepers: [409, "The zoo has as many keepers as it can."],
  no_keeper: [409, "The zoo has no keeper."],
  gear_owned: [409, "The zoo has that gear already, as good as new."],
  cannot_wield: [409, "Keepers can take in hand only a weapon that the zoo has."],
  goal_not_reached: [409, "The zoo has not reached that goal."],
  goal_claimed: [409, "That goal's reward was claimed already."],

  unknown_offer: [404, "There is no such offer."],
  offer_gone: [409, "The offer was sold, withdrawn or has expired."],
  price_changed: [409, "The offer is not at that price."],
  own_offer: [409, "A zoo cannot trade with itself."],
  price_out_of_band: [409, "The price is outside the market's band."],
  too_many_offers: [409, "The zoo's stall is full. Its rank sets the number of places."],
  recently_bought: [409, `A bought animal cannot be listed again for ${RESALE_DAYS} game days.`],
  truck_full: [409, "The truck has no free slot."],
  offer_held: [409, "Another zoo has picked up the offer. It is free again within seconds."],
  hold_too_soon: [409, "The offer was held a moment ago, and cannot be held again yet. It can still be bought."],
  offer_reserved: [409, "The offer is reserved for another zoo."],
  favour_too_large: [409, "With a zoo on probation, the price must be nearer to the going price."],

  wanted_gone: [409, "The wanted order was filled, cancelled or has expired."],
  too_many_wanted: [409, `A zoo has at most ${MAX_WANTED} wanted orders at once.`],
  not_as_wanted: [409, "The animal is not what the order asks for, or is old or ill."],

  contract_gone: [409, "This zoo has no such open contract. It may have been filled, or have expired."],
  not_as_asked: [409, "The animal is not what is asked for."],
  unfit_to_travel: [409, "The animal must be hatched and healthy."],
  reserve_share_sent: [409, "This zoo has sent its share. The reserve's other places are kept for other zoos for now."],
  reserve_full: [409, "This week's reserve has all the animals that it asked for."],

  not_for_trade: [409, "Its owner has marked that animal as not for trade."],
  not_welcome: [409, "That zoo does not take this from you."],
  proposal_gone: [409, "This zoo has no such open proposal. It may have been answered or withdrawn, or have expired."],
  too_many_proposals: [409, "There are too many open proposals."],
  stud_gone: [409, "That animal is not at stud for this zoo."],
  cannot_breed: [409, "Those two animals cannot breed now."],
  no_place_for_baby: [409, "The baby needs a place in a pen that suits it, or in the nursery."],
  auction_gone: [409, "There is no such open auction."],
  auction_has_bids: [409, "An auction cannot be cancelled once it has a bid."],
  too_many_auctions: [409, `A zoo has at most ${AUCTION_LIMITS.started} auctions at once.`],
  too_many_bids: [
    409,
    `A zoo leads in at most ${AUCTION_LIMITS.led} auctions at once, and bids ${AUCTION_LIMITS.bidsInOne} times in each.`,
  ],
  bid_too_low: [409, "The bid is under the auction's price."],
  list_full: [409, "That list is full."],
  already_signed: [409, "This zoo has signed that guest book today."],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type RefusalCode = keyof typeof REFUSALS;

export const Refusal = z.object({
  ok: z.literal(false),
  code: z.enum(Object.keys(REFUSALS) as RefusalCode[]),
  message: z.string(),
});
export type Refusal = z.infer<typeof Refusal>;

export function refuse(code: RefusalCode, message: string = REFUSALS[code][1]): Refusal {
  return { ok: false, code, message };
}

/** Undefined for a price within the band. */
export function refuseOutside({ min, max }: { min: number; max: number }, price: number): Refusal | undefined {
  if (price >= min && price <= max) return undefined;
  return refuse("price_out_of_band", `The price must be from ${min} to ${max} coins.`);
}

const LONGEST_EXPLANATION = 200;

/** Names the first field at fault. The text is cut short because it can quote the sender's keys. */
export function refuseInvalid({ issues: [issue] }: z.ZodError): Refusal {
  const explanation = `${issue?.path.join(".") || "body"}: ${issue?.message}`;
  return refuse("invalid_request", explanation.slice(0, LONGEST_EXPLANATION));
}

export function statusOf(refusal: Refusal): number {
  return REFUSALS[refusal.code][0];
}

/** Whether the command may or may not have happened, so that its sender should retry it under the same id. */
export function isUndecided(refusal: Refusal): boolean {
  return statusOf(refusal) === 503;
}

/** Carries a refusal out of code that otherwise returns something else. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}
