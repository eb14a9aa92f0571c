import { MARKET_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { lineOf } from "@builazoo/shared/rules/animals/breeding";
import { MAX_WANTED, WANTED_TICKS } from "@builazoo/shared/rules/market/wanted";
import { isFull } from "../animals/capacity.ts";
import { rollId } from "../dice.ts";
import { canAfford } from "../owner/purse.ts";
import { ownedBy, type Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function postWanted(zoo: Zoo, command: CommandOf<"post_wanted">): Outcome {
  const { species, color_id = null, least_rarity, not_kin_to, price } = command;
  const stranger = ownedBy(zoo).find(({ id }) => id === not_kin_to);
  if (not_kin_to && !stranger) return refuse("unknown_animal");
  if (zoo.wanted.length >= MAX_WANTED) return refuse("too_many_wanted");
  if (isFull(zoo)) return refuse("zoo_full");
  const outOfBand = refuseOutside(MARKET_BAND, price);
  if (outOfBand) return outOfBand;
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  const wanted = {
    id: rollId(zoo.idDice),
    species,
    color_id,
    least_rarity,
    kin_ids: stranger ? lineOf(stranger) : [],
    price,
    expires_at: zoo.worldTick + WANTED_TICKS,
  };
  // Not a taking: the market posts it to escrow.
  zoo.coins -= price;
  zoo.wanted.push(wanted);
  return { ...accept(), answer: { wanted_id: wanted.id }, request: { kind: "wanted", type: "want", wanted } };
}
