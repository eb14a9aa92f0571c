/** Something read from the database that all the bots of a process share for a while. */
export class Reading<Value> {
  private last: { readonly value: Value; readonly tick: number } | undefined;

  constructor(private readonly read: (tick: number) => Promise<Value>) {}

  /** The last value if it was read after the tick `since`, or else a new one. */
  async after(since: number, now: number): Promise<Value> {
    if (!this.last || this.last.tick <= since) this.last = { value: await this.read(now), tick: now };
    return this.last.value;
  }

  update(change: (value: Value) => Value): void {
    this.last &&= { ...this.last, value: change(this.last.value) };
  }

  forget(): void {
    this.last = undefined;
  }
}
