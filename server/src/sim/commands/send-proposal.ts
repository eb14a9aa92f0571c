import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { PROPOSAL_LIMITS } from "@builazoo/shared/rules/market/proposals";
import { isFull } from "../animals/capacity.ts";
import { rollId } from "../dice.ts";
import { addDeposit, depositsOf } from "../market/deposits.ts";
import { canAfford } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { findSaleable } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function sendProposal(zoo: Zoo, command: CommandOf<"send_proposal">): Outcome {
  const { zoo_id, give_animal_id, give_coins = 0, take_animal_id, take_coins = 0, phrase, counters } = command;
  if (!give_animal_id && give_coins === 0)
    return refuse("invalid_request", "A proposal gives an animal, coins or both.");
  if (give_coins > 0 && take_coins > 0) return refuse("invalid_request", "Coins can go only one way.");
  if (zoo_id === zoo.id) return refuse("own_offer");
  const outOfBand = refuseOutside({ ...MARKET_BAND, min: 0 }, give_coins + take_coins);
  if (outOfBand) return outOfBand;
  const given = give_animal_id === undefined ? undefined : findSaleable(zoo, give_animal_id);
  if (given && !given.ok) return given;
  if (depositsOf(zoo, "proposal").length >= PROPOSAL_LIMITS.sent)
    return refuse("too_many_proposals", `A zoo has at most ${PROPOSAL_LIMITS.sent} proposals out at once.`);
  if (!canAfford(zoo, give_coins)) return refuse("not_enough_coins");
  if (take_animal_id && !given && isFull(zoo)) return refuse("zoo_full");

  const terms = { coins: give_coins, animal: given?.animal, awaitsAnimal: take_animal_id !== undefined };
  const deposit = addDeposit(zoo, { id: rollId(zoo.idDice), kind: "proposal", ...terms });
  const asked = { takeAnimalId: take_animal_id, takeCoins: take_coins };
  const proposal = { toZooId: zoo_id, deposit, ...asked, phrase, counteredId: counters };
  return { ...accept(), answer: { proposal_id: deposit.id }, request: { kind: "proposal", type: "propose", proposal } };
}
