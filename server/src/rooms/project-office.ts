import { isGoal } from "@builazoo/shared/catalog/goals";
import { isProject } from "@builazoo/shared/catalog/research";
import type { Affairs } from "@builazoo/shared/protocol/office";
import { type Office, SyncedDelivery, SyncedOffer, SyncedTrip } from "@builazoo/shared/protocol/synced";
import { rankOf } from "@builazoo/shared/rules/renown";
import { hasNurseryPlace, isFull } from "../sim/animals/capacity.ts";
import { undoableStrokes } from "../sim/land/strokes.ts";
import { tallyOf } from "../sim/owner/progress.ts";
import { ticksOfResearchLeft, ticksToNextEgg } from "../sim/systems/workshops.ts";
import { lockerOf } from "../sim/temperaments/temperaments.ts";
import type { Delivery, Trip, Zoo } from "../sim/zoo.ts";
import { jsonOf, mirror } from "./mirror.ts";
import { projectCard, projectOffer } from "./project-animal.ts";

export function projectOffice(office: Office, zoo: Zoo): void {
  office.coins = zoo.coins;
  office.affairs = JSON.stringify(affairsOf(zoo));
  office.report = zoo.report ? JSON.stringify(zoo.report) : "";
  office.unread_notices = zoo.unreadNotices;
  office.clashes = jsonOf(zoo.strife.accounts);
  office.desk = jsonOf(zoo.desk);
  office.album = jsonOf(zoo.album);
  for (const [measure, count] of Object.entries(tallyOf(zoo))) office.tally.set(measure, count);
  mirror(
    office.offers,
    zoo.offers,
    ({ id }) => id,
    () => new SyncedOffer(),
    projectOffer,
  );
  mirror(
    office.trips,
    zoo.trips,
    ({ offerId }) => offerId,
    () => new SyncedTrip(),
    projectTrip,
  );
  mirror(
    office.deliveries,
    zoo.deliveries,
    ({ dealId }) => dealId,
    () => new SyncedDelivery(),
    projectDelivery,
  );
}

export function affairsOf(zoo: Zoo): Affairs {
  const { orders, researched, research, lab, worldTick } = zoo;
  const nextEggIn = ticksToNextEgg(zoo);
  return {
    is_full: isFull(zoo),
    has_nursery_place: hasNurseryPlace(zoo),
    orders,
    gear: lockerOf(zoo),
    researched: researched.filter(isProject),
    research: research && {
      project: research.project,
      done_at: worldTick + ticksOfResearchLeft(zoo),
    },
    lab: { eggs: lab.eggs, next_at: Number.isFinite(nextEggIn) ? worldTick + nextEggIn : null },
    claimed_goals: zoo.claimedGoals.filter(isGoal),
    undo_refund: undoableStrokes(zoo).at(-1)?.price ?? null,
    undo_reason: undoableStrokes(zoo).at(-1)?.reason ?? null,
    wanted: zoo.wanted,
    deposits: zoo.deposits.map(({ id, kind, coins, animal }) => ({ id, kind, coins, animal_id: animal?.id ?? null })),
    studs: zoo.studs,
    not_for_trade: zoo.notForTrade,
    contracts: zoo.contracts,
    next_contract_at: zoo.nextContractAt ?? 0,
    renown: zoo.renown,
    rank: rankOf(zoo.renown),
    signature_color_id: zoo.signatureColorId,
    decorations_owned: zoo.decorationsOwned,
    sign: zoo.sign,
    names_locked_until: zoo.namesLockedUntil,
  };
}

function projectTrip(synced: SyncedTrip, trip: Trip): void {
  projectCard(synced.animal, trip.animal);
  synced.seller_x = trip.seller.x;
  synced.seller_y = trip.seller.y;
  synced.departed_at = trip.departedAt;
  synced.due_at = trip.dueAt;
}

function projectDelivery(synced: SyncedDelivery, { animal, to, departedAt, dueAt, coins, renown }: Delivery): void {
  projectCard(synced.animal, animal);
  Object.assign(synced, to, { departed_at: departedAt, due_at: dueAt, coins, renown });
}
