import { signal } from "@preact/signals";
import type { IconName } from "../art/scenery/icons.ts";

const SHOWN_FOR_MS = 6000;
const MOST_SHOWN = 3;

export interface Notice {
  readonly tone: "good" | "bad";
  readonly icon: IconName;
  readonly text: string;
  /** The animal that a tap on the notice leads to. */
  readonly animalId?: string;
}

/** Short news that goes away by itself. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const others = this.shown.value.filter(({ text }) => text !== notice.text);
    this.shown.value = [...others, notice].slice(-MOST_SHOWN);
    setTimeout(() => this.dismiss(notice), SHOWN_FOR_MS);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }
}
