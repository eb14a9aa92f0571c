import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function dismissReport(zoo: Zoo): Outcome {
  zoo.report = null;
  return accept();
}
