import { EXPENSES, INCOMES, type Takings, type Zoo } from "./zoo.ts";

export function noTakings(): Takings {
  return Object.fromEntries([...INCOMES, ...EXPENSES].map((reason) => [reason, 0])) as Takings;
}

export function canAfford(zoo: Zoo, price: number): boolean {
  return zoo.coins >= price;
}

export function earn(zoo: Zoo, coins: number, reason: (typeof INCOMES)[number]): void {
  zoo.coins += coins;
  zoo.takings[reason] += coins;
}

export function spend(zoo: Zoo, price: number, reason: (typeof EXPENSES)[number]): void {
  zoo.coins -= price;
  zoo.takings[reason] -= price;
}

export function refund(zoo: Zoo, price: number, reason: (typeof EXPENSES)[number]): void {
  spend(zoo, -price, reason);
}
