import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { readmit, takeOffGrounds } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Deposit, Resident, Zoo } from "../zoo.ts";

interface Terms extends Pick<Deposit, "id" | "kind"> {
  readonly coins?: number;
  readonly animal?: Resident | undefined;
  readonly awaitsAnimal?: boolean;
}

/** Takes the coins and the animal off the zoo's hands. They are no takings: the market posts them to escrow. */
export function addDeposit(zoo: Zoo, { id, kind, coins = 0, animal, awaitsAnimal = false }: Terms): Deposit {
  const deposit = {
    ...{ id, kind, coins },
    animal: animal ? takeOffGrounds(zoo, animal) : null,
    wasBarred: animal?.isBarred ?? false,
    keepsAPlace: animal !== undefined || awaitsAnimal,
  };
  zoo.coins -= coins;
  zoo.deposits.push(deposit);
  return deposit;
}

export function depositsOf(zoo: Zoo, kind: Deposit["kind"]): Deposit[] {
  return zoo.deposits.filter((deposit) => deposit.kind === kind);
}

/** A deal has taken it. */
export function dropDeposit(zoo: Zoo, id: string): Deposit {
  const deposit = zoo.deposits.find((each) => each.id === id);
  if (!deposit) throw new Error(`Zoo ${zoo.id} has no deposit ${id}`);
  zoo.deposits = zoo.deposits.filter((other) => other !== deposit);
  return deposit;
}

/** The market has closed it without a deal, and has refunded it in the ledger. */
export function recoverDeposit(zoo: Zoo, id: string): ZooEvent[] {
  const { coins, animal, wasBarred } = dropDeposit(zoo, id);
  zoo.coins += coins;
  return animal ? [eventAbout(readmit(zoo, animal, wasBarred), { type: "animal_returned" })] : [];
}
