import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { rankOf } from "@builazoo/shared/rules/renown";
import { weekOf } from "@builazoo/shared/rules/time";
import type { Zoo } from "../zoo.ts";

export function gainRenown(zoo: Zoo, renown: number): ZooEvent[] {
  const [before, week] = [rankOf(zoo.renown), weekOf(zoo.worldTick)];
  zoo.renown += renown;
  zoo.weekRenown = { week, renown: renown + (zoo.weekRenown.week === week ? zoo.weekRenown.renown : 0) };
  const rank = rankOf(zoo.renown);
  return rank > before ? [{ type: "rank_reached", rank }] : [];
}
