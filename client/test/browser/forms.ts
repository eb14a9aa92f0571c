import { readFileSync } from "node:fs";
import { button } from "./player.ts";

/** Types each in the field of that name, and presses Enter. */
export async function submit(page, fields) {
  for (const [name, text] of Object.entries(fields)) await page.locator(`[name=${name}]`).fill(text);
  await page.keyboard.press("Enter");
}

export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}
