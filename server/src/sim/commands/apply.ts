import type { CommandOf, CommandType } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { acceptProposal } from "./accept-proposal.ts";
import { allowBreeding } from "./allow-breeding.ts";
import { allowTrade } from "./allow-trade.ts";
import { bidFarewell } from "./bid-farewell.ts";
import { buildPen } from "./build-pen.ts";
import { buyEgg } from "./buy-egg.ts";
import { buyGear } from "./buy-gear.ts";
import { buyOffer } from "./buy-offer.ts";
import { cancelAuction } from "./cancel-auction.ts";
import { cancelOffer } from "./cancel-offer.ts";
import { cancelWanted } from "./cancel-wanted.ts";
import { carryOutWorks } from "./carry-out-works.ts";
import { chooseSign } from "./choose-sign.ts";
import { claimGoal } from "./claim-goal.ts";
import { cleanPen } from "./clean-pen.ts";
import { declineProposal } from "./decline-proposal.ts";
import { dismissKeeper } from "./dismiss-keeper.ts";
import { dismissReport } from "./dismiss-report.ts";
import { dropBreedingGoal } from "./drop-breeding-goal.ts";
import { feedAnimal } from "./feed-animal.ts";
import { fillContract } from "./fill-contract.ts";
import { fillWanted } from "./fill-wanted.ts";
import { healAnimal } from "./heal-animal.ts";
import { hireKeeper } from "./hire-keeper.ts";
import { hireStud } from "./hire-stud.ts";
import { holdOffer } from "./hold-offer.ts";
import { leaveShelter } from "./leave-shelter.ts";
import { listAnimal } from "./list-animal.ts";
import { markFavourite } from "./mark-favourite.ts";
import { moveAnimal } from "./move-animal.ts";
import { namePen } from "./name-pen.ts";
import { offerStud } from "./offer-stud.ts";
import type { Outcome } from "./outcome.ts";
import { pairAnimals } from "./pair-animals.ts";
import { placeBid } from "./place-bid.ts";
import { postWanted } from "./post-wanted.ts";
import { readNotices } from "./read-notices.ts";
import { releaseAnimal } from "./release-animal.ts";
import { releaseHold } from "./release-hold.ts";
import { renameAnimal } from "./rename-animal.ts";
import { renameZoo } from "./rename-zoo.ts";
import { repriceOffer } from "./reprice-offer.ts";
import { sendProposal } from "./send-proposal.ts";
import { sendToNursery } from "./send-to-nursery.ts";
import { sendToReserve } from "./send-to-reserve.ts";
import { setBreedingGoal } from "./set-breeding-goal.ts";
import { setOrders } from "./set-orders.ts";
import { setStandingOrders } from "./set-standing-orders.ts";
import { startAuction } from "./start-auction.ts";
import { startResearch } from "./start-research.ts";
import { tagAnimal } from "./tag-animal.ts";
import { undoWorks } from "./undo-works.ts";
import { unpairAnimal } from "./unpair-animal.ts";
import { upgrade } from "./upgrade.ts";
import { wieldGear } from "./wield-gear.ts";
import { withdrawProposal } from "./withdraw-proposal.ts";
import { withdrawStud } from "./withdraw-stud.ts";

const HANDLERS: { [Type in CommandType]: (zoo: Zoo, command: CommandOf<Type>) => Outcome } = {
  feed_animal: feedAnimal,
  heal_animal: healAnimal,
  move_animal: moveAnimal,
  release_animal: releaseAnimal,
  leave_shelter: leaveShelter,
  send_to_nursery: sendToNursery,
  allow_breeding: allowBreeding,
  rename_animal: renameAnimal,
  clean_pen: cleanPen,

  pair_animals: pairAnimals,
  unpair_animal: unpairAnimal,
  mark_favourite: markFavourite,
  tag_animal: tagAnimal,
  set_standing_orders: setStandingOrders,
  set_breeding_goal: setBreedingGoal,
  drop_breeding_goal: dropBreedingGoal,
  bid_farewell: bidFarewell,

  build_pen: buildPen,
  paint_biome: carryOutWorks,
  build_fence: carryOutWorks,
  build_path: carryOutWorks,
  clear_area: carryOutWorks,
  place_feeder: carryOutWorks,
  place_thermostat: carryOutWorks,
  move_building: carryOutWorks,
  undo_works: undoWorks,

  place_decoration: carryOutWorks,
  move_decoration: carryOutWorks,
  remove_decoration: carryOutWorks,
  style_fences: carryOutWorks,
  style_paths: carryOutWorks,
  name_pen: namePen,
  rename_zoo: renameZoo,
  choose_sign: chooseSign,

  upgrade,
  start_research: startResearch,
  buy_egg: buyEgg,
  hire_keeper: hireKeeper,
  dismiss_keeper: dismissKeeper,
  set_orders: setOrders,
  buy_gear: buyGear,
  wield_gear: wieldGear,
  dismiss_report: dismissReport,
  read_notices: readNotices,
  claim_goal: claimGoal,

  list_animal: listAnimal,
  reprice_offer: repriceOffer,
  cancel_offer: cancelOffer,
  hold_offer: holdOffer,
  release_hold: releaseHold,
  buy_offer: buyOffer,

  post_wanted: postWanted,
  cancel_wanted: cancelWanted,
  fill_wanted: fillWanted,

  fill_contract: fillContract,
  send_to_reserve: sendToReserve,

  allow_trade: allowTrade,
  send_proposal: sendProposal,
  accept_proposal: acceptProposal,
  decline_proposal: declineProposal,
  withdraw_proposal: withdrawProposal,

  offer_stud: offerStud,
  withdraw_stud: withdrawStud,
  hire_stud: hireStud,

  start_auction: startAuction,
  cancel_auction: cancelAuction,
  place_bid: placeBid,
};

export function applyCommand<Type extends CommandType>(zoo: Zoo, command: CommandOf<Type> & { type: Type }): Outcome {
  return HANDLERS[command.type](zoo, command);
}
