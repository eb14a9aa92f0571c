import type { CommandOf, CommandType } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { buildPen } from "./build-pen.ts";
import { buyEgg } from "./buy-egg.ts";
import { buyOffer } from "./buy-offer.ts";
import { cancelOffer } from "./cancel-offer.ts";
import { feedAnimal } from "./feed-animal.ts";
import { healAnimal } from "./heal-animal.ts";
import { leaveShelter } from "./leave-shelter.ts";
import { listAnimal } from "./list-animal.ts";
import { moveAnimal } from "./move-animal.ts";
import type { Outcome } from "./outcome.ts";
import { releaseAnimal } from "./release-animal.ts";

const HANDLERS: { [Type in CommandType]: (zoo: Zoo, command: CommandOf<Type>) => Outcome } = {
  feed_animal: feedAnimal,
  heal_animal: healAnimal,
  move_animal: moveAnimal,
  release_animal: releaseAnimal,
  leave_shelter: leaveShelter,
  build_pen: buildPen,
  buy_egg: buyEgg,
  list_animal: listAnimal,
  cancel_offer: cancelOffer,
  buy_offer: buyOffer,
};

export function applyCommand<Type extends CommandType>(zoo: Zoo, command: CommandOf<Type> & { type: Type }): Outcome {
  return HANDLERS[command.type](zoo, command);
}
