import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function dismissReport(zoo: Zoo): Outcome {
  const ids = zoo.report?.notice_ids ?? [];
  zoo.report = null;
  return ids.length > 0 ? { ...accept(), read: { ids } } : accept();
}
