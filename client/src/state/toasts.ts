import type { AlertLevel } from "@builazoo/shared/protocol/alerts";
import { signal } from "@preact/signals";
import type { IconName } from "../art/scenery/icons.ts";
import type { Panel } from "./panels.ts";

const SHOWN_FOR_MS: Record<AlertLevel, number> = { info: 6000, warning: 8000, alert: 15_000, critical: 30_000 };
const MOST_SHOWN = 3;

export interface Toast {
  readonly level: AlertLevel;
  readonly icon: IconName;
  readonly text: string;
  /** What a tap on the toast opens. */
  readonly panel?: Panel | undefined;
}

/** Short news that goes away by itself. */
export class Toasts {
  readonly shown = signal<readonly Toast[]>([]);

  show(toast: Toast): void {
    const others = this.shown.value.filter(({ text }) => text !== toast.text);
    // The least urgent gives way, so that good news never pushes an alarm off the screen.
    const [leastUrgent] = others.toSorted((a, b) => SHOWN_FOR_MS[a.level] - SHOWN_FOR_MS[b.level]);
    this.shown.value = [...others.filter((other) => others.length < MOST_SHOWN || other !== leastUrgent), toast];
    setTimeout(() => this.dismiss(toast), SHOWN_FOR_MS[toast.level]);
  }

  /** Warnings stay. */
  dismissGoodNews(): void {
    this.shown.value = this.shown.value.filter(({ level }) => level !== "info");
  }

  dismiss(toast: Toast): void {
    this.shown.value = this.shown.value.filter((other) => other !== toast);
  }
}
