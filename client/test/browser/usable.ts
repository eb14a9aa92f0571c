import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";

/** Runs in the page. A checkbox is as large as the label round it. */
function targetsUnder44Pixels() {
  const controls = [...document.querySelectorAll("button, select, input")].filter((control) =>
    control.checkVisibility({ opacityProperty: true }),
  );
  return controls.flatMap((control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return Math.min(width, height) < 43.9 ? [`${control.outerHTML.slice(0, 80)}: ${width} x ${height}`] : [];
  });
}

/** Runs in the page. */
function whatSpillsSideways() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body, .card, .menu, .top-bar")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map(({ className }) => className);
}

export async function expectUsable(page, screen) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  expect.soft(faults, `axe, on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(targetsUnder44Pixels), `small targets, on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(whatSpillsSideways), `overflow, on ${screen}`).toEqual([]);
}
