import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Sql } from "../db/database.ts";
import { ownedBy, type Zoo } from "../sim/zoo.ts";
import { READ } from "../zoos/calls.ts";
import { lockLivingZoo } from "../zoos/lifecycle/lease.ts";
import type { Call } from "./routes.ts";

export async function findOwnAnimal({ zoos, zooId }: Call, animalId: string): Promise<{ animal: Animal; zoo: Zoo }> {
  const { zoo } = await zoos.ask(zooId, READ);
  const animal = ownedBy(zoo).find(({ id }) => id === animalId);
  if (!animal) throw new RefusalError(refuse("unknown_animal"));
  return { animal, zoo };
}

/** For what is no part of the zoo's snapshot. The caller's changes take turns, so that each limit holds. */
export function changeOwnRows<Result>({ zoos, zooId }: Call, change: (tx: Sql) => Promise<Result>): Promise<Result> {
  return zoos.context.db.transaction(async (tx) => {
    await lockLivingZoo(tx, zooId);
    return change(tx);
  });
}
