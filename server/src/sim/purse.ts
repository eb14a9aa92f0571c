import type { Takings, Zoo } from "./zoo.ts";

export function noTakings(): Takings {
  return { visitors: 0, food: 0, care: 0, lab: 0, building: 0 };
}

export function canAfford(zoo: Zoo, price: number): boolean {
  return zoo.coins >= price;
}

export function earn(zoo: Zoo, coins: number, reason: keyof Takings): void {
  zoo.coins += coins;
  zoo.takings[reason] += coins;
}

export function spend(zoo: Zoo, price: number, reason: keyof Takings): void {
  earn(zoo, -price, reason);
}
