import { type Expense, type Income, TAKINGS } from "@builazoo/shared/catalog/reasons";
import type { Takings, Zoo } from "../zoo.ts";

export function noTakings(): Takings {
  return Object.fromEntries(TAKINGS.map((reason) => [reason, 0])) as Takings;
}

export function canAfford(zoo: Zoo, price: number): boolean {
  return zoo.coins >= price;
}

export function earn(zoo: Zoo, coins: number, reason: Income): void {
  zoo.coins += coins;
  zoo.takings[reason] += coins;
}

export function spend(zoo: Zoo, price: number, reason: Expense): void {
  zoo.coins -= price;
  zoo.takings[reason] -= price;
}

export function refund(zoo: Zoo, price: number, reason: Expense): void {
  spend(zoo, -price, reason);
}
