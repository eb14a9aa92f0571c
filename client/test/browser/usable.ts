import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";

/** Runs in the page. A checkbox is as large as the label round it, and a button as the `::after` that widens it. */
function targetsUnder44Pixels() {
  const controls = [...document.querySelectorAll("button, select, input")].filter((control) =>
    control.checkVisibility({ opacityProperty: true }),
  );
  return controls.flatMap((control) => {
    const target = control.closest("label") ?? control;
    const [box, margin] = [target.getBoundingClientRect(), getComputedStyle(target, "::after")];
    const scale = margin.position === "absolute" ? box.width / target.offsetWidth : 0;
    const [width, height] = ["width", "height"].map((side) =>
      Math.max(box[side], scale * Number.parseFloat(margin[side]) || 0),
    );
    return Math.min(width, height) < 43.9 ? [`${control.outerHTML.slice(0, 80)}: ${width} x ${height}`] : [];
  });
}

/** Runs in the page. */
function whatSpillsSideways() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body, .card, .menu, .top-bar")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map(({ className }) => className);
}

/** Runs in the page. Text is measured as it is drawn, through every transform. iOS zooms in on a field under 16 pixels. */
function textTooSmall() {
  const scaleOf = (element) => {
    if (!element) return 1;
    if (element instanceof SVGGraphicsElement) return element.getScreenCTM().a;
    const { a, b } = new DOMMatrix(getComputedStyle(element).transform);
    return Math.hypot(a, b) * scaleOf(element.parentElement);
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.body.querySelectorAll("*")].flatMap((element) => {
    const isField = element.matches("input, select, textarea");
    if (!(isField || hasText(element)) || !element.checkVisibility()) return [];
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    return size < (isField ? 16 : 12) - 0.01 ? [`${element.outerHTML.slice(0, 80)}: ${size.toFixed(1)} px`] : [];
  });
}

export async function expectLegible(page, screen) {
  expect.soft(await page.evaluate(textTooSmall), `small text, on ${screen}`).toEqual([]);
}

export async function expectUsable(page, screen) {
  // Left to itself, it would send the page its megabyte of source twice for each screen.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  expect.soft(faults, `axe, on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(targetsUnder44Pixels), `small targets, on ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(whatSpillsSideways), `overflow, on ${screen}`).toEqual([]);
  await expectLegible(page, screen);
}
