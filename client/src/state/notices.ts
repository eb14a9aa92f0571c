import type { AlertLevel } from "@builazoo/shared/protocol/alerts";
import { signal } from "@preact/signals";
import type { IconName } from "../art/scenery/icons.ts";
import type { Panel } from "./panels.ts";

const SHOWN_FOR_MS: Record<AlertLevel, number> = { info: 6000, warning: 8000, alert: 15_000, critical: 30_000 };
const MOST_SHOWN = 3;

export interface Notice {
  readonly level: AlertLevel;
  readonly icon: IconName;
  readonly text: string;
  /** What a tap on the notice opens. */
  readonly panel?: Panel | undefined;
}

/** Short news that goes away by itself. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const others = this.shown.value.filter(({ text }) => text !== notice.text);
    // The least urgent gives way, so that good news never pushes an alarm off the screen.
    const [leastUrgent] = others.toSorted((a, b) => SHOWN_FOR_MS[a.level] - SHOWN_FOR_MS[b.level]);
    this.shown.value = [...others.filter((other) => others.length < MOST_SHOWN || other !== leastUrgent), notice];
    setTimeout(() => this.dismiss(notice), SHOWN_FOR_MS[notice.level]);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }
}
