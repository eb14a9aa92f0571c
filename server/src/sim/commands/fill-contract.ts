import { BIOMES } from "@builazoo/shared/catalog/biomes";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { type Contract, type Lack, lackOf } from "@builazoo/shared/rules/market/contracts";
import { takeOffGrounds } from "../animals/placement.ts";
import { applicantOf } from "../deliveries/contracts.ts";
import { isTruckFull, refuseUnfit, startDelivery } from "../deliveries/deliveries.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** An animal that was just bought can go at once. */
export function fillContract(zoo: Zoo, { contract_id, animal_id }: CommandOf<"fill_contract">): Outcome {
  const contract = zoo.contracts.find(({ id, expires_at }) => id === contract_id && zoo.worldTick < expires_at);
  if (!contract) return refuse("contract_gone");
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const lack = lackOf(contract, applicantOf(zoo, found.animal));
  if (lack) return refuseFor(lack, contract);
  if (isTruckFull(zoo)) return refuse("truck_full");

  const { id: dealId, city, coins, renown } = contract;
  zoo.contracts = zoo.contracts.filter((other) => other !== contract);
  if (contract.kind === "breeding") zoo.deeds.breeding_contracts++;
  const animal = takeOffGrounds(zoo, found.animal);
  const delivery = startDelivery(zoo, { dealId, to: { kind: "city", ...city }, animal, coins, renown });
  return { ...accept(), request: { kind: "contract", type: "deliver", delivery } };
}

function refuseFor(lack: Lack, { species, color_id, least_rarity }: Contract): Refusal {
  switch (lack) {
    case "species":
      return refuse("not_as_asked", `The contract asks for the species ${species}.`);
    case "color":
      return refuse(
        "not_as_asked",
        `The contract asks for colour ${color_id}, that of the ${BIOMES[color_id ?? 0]?.key}.`,
      );
    case "rarity":
      return refuse("not_as_asked", `The contract asks for ${least_rarity} stars or more.`);
    case "home_bred":
      return refuse("not_as_asked", "The contract asks for an animal that was bred in this zoo.");
    default:
      return refuseUnfit(lack);
  }
}
