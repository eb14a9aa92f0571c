import type { CommandOf, CommandType } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { allowBreeding } from "./allow-breeding.ts";
import { buildPen } from "./build-pen.ts";
import { buyEgg } from "./buy-egg.ts";
import { buyGear } from "./buy-gear.ts";
import { buyOffer } from "./buy-offer.ts";
import { cancelOffer } from "./cancel-offer.ts";
import { cancelWanted } from "./cancel-wanted.ts";
import { carryOutWorks } from "./carry-out-works.ts";
import { claimGoal } from "./claim-goal.ts";
import { cleanPen } from "./clean-pen.ts";
import { dismissKeeper } from "./dismiss-keeper.ts";
import { dismissReport } from "./dismiss-report.ts";
import { feedAnimal } from "./feed-animal.ts";
import { fillContract } from "./fill-contract.ts";
import { fillWanted } from "./fill-wanted.ts";
import { healAnimal } from "./heal-animal.ts";
import { hireKeeper } from "./hire-keeper.ts";
import { holdOffer } from "./hold-offer.ts";
import { leaveShelter } from "./leave-shelter.ts";
import { listAnimal } from "./list-animal.ts";
import { moveAnimal } from "./move-animal.ts";
import type { Outcome } from "./outcome.ts";
import { postWanted } from "./post-wanted.ts";
import { readNotices } from "./read-notices.ts";
import { releaseAnimal } from "./release-animal.ts";
import { releaseHold } from "./release-hold.ts";
import { renameAnimal } from "./rename-animal.ts";
import { repriceOffer } from "./reprice-offer.ts";
import { sendToNursery } from "./send-to-nursery.ts";
import { sendToReserve } from "./send-to-reserve.ts";
import { setOrders } from "./set-orders.ts";
import { startResearch } from "./start-research.ts";
import { undoWorks } from "./undo-works.ts";
import { upgrade } from "./upgrade.ts";
import { wieldGear } from "./wield-gear.ts";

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

  build_pen: buildPen,
  paint_biome: carryOutWorks,
  build_fence: carryOutWorks,
  build_path: carryOutWorks,
  clear_area: carryOutWorks,
  place_feeder: carryOutWorks,
  place_thermostat: carryOutWorks,
  move_building: carryOutWorks,
  undo_works: undoWorks,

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
};

export function applyCommand<Type extends CommandType>(zoo: Zoo, command: CommandOf<Type> & { type: Type }): Outcome {
  return HANDLERS[command.type](zoo, command);
}
