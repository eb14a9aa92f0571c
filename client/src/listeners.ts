/** Those who want to hear of something. */
export class Listeners<News extends readonly unknown[]> {
  private readonly listeners = new Set<(...news: News) => void>();

  /** Returns what stops the calls. */
  readonly add = (listener: (...news: News) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  tell(...news: News): void {
    for (const listener of this.listeners) listener(...news);
  }
}
