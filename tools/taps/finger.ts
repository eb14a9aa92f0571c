import type { Locator, Page } from "playwright-core";

/** The game takes a second tap on the same spot within half a second for a slip. */
const PAUSE_MS = 550;

/** The only way in which the script touches the page, so that nothing goes uncounted. Scrolling is free. */
export class Finger {
  taps = 0;

  constructor(private readonly page: Page) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  press(name: string | RegExp): Promise<void> {
    return this.tap(this.button(name));
  }

  openAnimals(): Promise<void> {
    return this.tap(this.page.getByRole("navigation").getByRole("button", { name: "Animals" }));
  }

  tick(label: string | RegExp): Promise<void> {
    return this.tap(this.page.getByRole("checkbox", { name: label }));
  }

  /** One tap opens the menu, and another picks. */
  async choose(menu: string, label: string): Promise<void> {
    this.taps += 2;
    await this.page.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });
  }

  async tap(control: Locator): Promise<void> {
    this.taps++;
    await control.tap();
    await this.page.waitForTimeout(PAUSE_MS);
  }
}
