import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { eq } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { animals } from "../../db/schema.ts";
import { findAddressee } from "../../world/ties.ts";
import type { Granted, RequestOf } from "../deals/kind.ts";
import type { Actor } from "../ownership.ts";

export async function offerStud(
  tx: Sql,
  owner: Actor,
  { stud }: RequestOf<"stud", "offer">,
): Promise<Granted | Refusal> {
  const { animal_id, fee, reserved_for } = stud;
  if (reserved_for && !(await findAddressee(tx, reserved_for, owner.zooId)))
    return refuse("unknown_zoo", "There is no such zoo to reserve the stud for.");
  await tx.update(animals).set({ studFee: fee, studForZooId: reserved_for }).where(eq(animals.id, animal_id));
  return { ok: true };
}

export async function withdrawStud(
  tx: Sql,
  _owner: Actor,
  { animalId }: RequestOf<"stud", "withdraw">,
): Promise<Granted> {
  await tx.update(animals).set({ studFee: null }).where(eq(animals.id, animalId));
  return { ok: true };
}
