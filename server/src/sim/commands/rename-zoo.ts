import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function renameZoo(zoo: Zoo, { name }: CommandOf<"rename_zoo">): Outcome {
  if (zoo.worldTick < zoo.namesLockedUntil) return refuse("names_locked");

  return { ...accept(), onTheMap: { name } };
}
