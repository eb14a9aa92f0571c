import { batch, signal } from "@preact/signals";

const PAUSE_MS = 15_000;

/** An answer that is not synced, and so is asked for again and again while something shows it. */
export class Polled<Answer> {
  /** The latest that came. A failure leaves it as it was. */
  readonly answer = signal<Answer>();
  readonly hasFailed = signal(false);
  private watchers = 0;
  private timer: ReturnType<typeof setInterval> | undefined;
  private asked = 0;

  constructor(private readonly ask: () => Promise<Answer>) {}

  /** Asks at once. Returns what stops the watching. */
  watch(): () => void {
    if (this.watchers++ === 0) this.timer = setInterval(() => document.hidden || this.refresh(), PAUSE_MS);
    this.refresh();
    return () => {
      if (--this.watchers === 0) clearInterval(this.timer);
    };
  }

  /** Does nothing while nobody watches. */
  refresh(): void {
    if (this.watchers > 0) this.askNow();
  }

  /** Only the latest question's answer counts. */
  askNow(): void {
    const question = ++this.asked;
    const settle = (answer: Answer | undefined): void =>
      batch(() => {
        if (question !== this.asked) return;
        this.hasFailed.value = answer === undefined;
        this.answer.value = answer ?? this.answer.peek();
      });
    this.ask().then(settle, () => settle(undefined));
  }
}
