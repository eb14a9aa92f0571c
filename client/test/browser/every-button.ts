/** Runs in the page. Buttons that differ only by their figures, and the rows of one list, are of one kind. */
function learnButtons() {
  function kindOf(button) {
    const isShared = !button.closest(".sheet") || button.matches(".tabs button, .sheet > header > .round:last-child");
    const place = isShared ? "any" : (document.querySelector("main").dataset.panel ?? "report");
    const part = button.closest("form, .final-choice, .works, .tabs, .visit-bar")?.classList[0] ?? "";
    const isListed = button.matches(
      ".row, .rename, .notice, [aria-expanded]:has(img), .tickable input, .ware, .board, .shelves button",
    );
    const words = button.ariaLabel || button.title || (button.labels[0] ?? button).textContent;
    // Two rows of tabs may have one of the same name.
    const row = part === "tabs" ? button.parentElement.firstChild.textContent : "";
    return `${place} ${part}${row}: ${isListed ? `${button.parentElement.className} ${button.classList[0]}` : words.replace(/[\d+]/g, "").trim()}`;
  }

  /** What can be pressed now. What may soon be gone comes first, and what is always there comes last. */
  window.buttonsByKind = () => {
    const found = new Map();
    for (const within of [".messages", ".final-choice", ".sheet-body", ".sheet", "main > :not(header, nav)", "main"]) {
      for (const button of document.querySelectorAll(
        `${within} :is(button, [type=checkbox]):not(.tile-pad, .signs *)`,
      )) {
        const isUsable =
          button.checkVisibility({ visibilityProperty: true }) && !button.matches(":disabled, [aria-disabled=true]");
        if (isUsable && !found.has(kindOf(button))) found.set(kindOf(button), button);
      }
    }
    return found;
  };
}

/** How many presses it may take to get back to a button. */
const LONGEST_WAY = 12;

/**
 * Finds every kind of button that presses lead to, and calls `press` once with each, which must set it off. It gives
 * the panels that it saw, the kinds that it pressed, and those that were gone before their turn.
 */
export async function pressEveryButton(page, hand, press) {
  await page.evaluate(learnButtons);
  /** For each kind that was pressed, those that were on the screen after its last press. */
  const leadsTo = new Map();
  const [known, panels, pressed, gone] = [new Set(), new Set(), [], []];
  const find = (kind) => page.evaluateHandle((kind) => buttonsByKind().get(kind), kind);
  let shown = [];

  async function look(cause) {
    const [kinds, panel] = await page.evaluate(() => [
      [...buttonsByKind().keys()],
      document.querySelector("main").dataset.panel,
    ]);
    if (cause) leadsTo.set(cause, kinds);
    shown = kinds;
    for (const kind of kinds) known.add(kind);
    panels.add(panel);
  }

  function firstStepTo(goal) {
    const firstSteps = new Map(shown.map((kind) => [kind, kind]));
    for (const [kind, first] of firstSteps) {
      for (const next of leadsTo.get(kind) ?? []) if (!firstSteps.has(next)) firstSteps.set(next, first);
    }
    return firstSteps.get(goal);
  }

  async function reach(goal) {
    for (let steps = 0; steps < LONGEST_WAY && !shown.includes(goal); steps++) {
      const step = firstStepTo(goal);
      if (!step) break;
      await hand.use(await find(step));
      await look(step);
    }
    return shown.includes(goal);
  }

  await look();
  for (;;) {
    const isNew = (kind) => !pressed.includes(kind) && !gone.includes(kind);
    const kind = shown.find(isNew) ?? [...known].findLast(isNew);
    if (!kind) return { panels, pressed, gone };
    if (await reach(kind)) {
      await press(await find(kind), kind);
      pressed.push(kind);
      await look(kind);
    } else gone.push(kind);
  }
}
