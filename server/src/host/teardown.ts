/** What must be undone, last first, to stop something that was started in steps. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  /** Runs `start`, and undoes the steps that it had taken if it fails midway. */
  static async ifFailing<Started>(start: (teardown: Teardown) => Promise<Started>): Promise<Started> {
    const teardown = new Teardown();
    try {
      return await start(teardown);
    } catch (error) {
      await teardown.run();
      throw error;
    }
  }

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps.splice(0).reverse()) await step();
  }
}
