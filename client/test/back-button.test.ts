import { signal } from "@preact/signals";
import { afterEach, describe, expect, it, vi } from "vitest";
import { followBackButton } from "../src/state/back-button.ts";

afterEach(() => vi.unstubAllGlobals());

/** A game, in a tab whose history travels later than it is told to, as a browser's does. */
function openTab(report) {
  const events = new EventTarget();
  const travels = [];
  const tab = { states: [null], place: 0, hasLeft: false };
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("history", {
    get state() {
      return tab.states[tab.place];
    },
    pushState: (state) => tab.states.splice(++tab.place, tab.states.length, state),
    go: (steps) => travels.push(steps),
  });
  function settle() {
    while (travels.length > 0) {
      tab.place += travels.shift();
      if (tab.place < 0) tab.hasLeft = true;
      else events.dispatchEvent(new Event("popstate"));
    }
  }
  const game = {
    panel: signal(),
    map: signal(),
    isOut: signal(false),
    movingId: signal(),
    worksite: { tool: signal() },
    home: { report: signal(report) },
    act: vi.fn(),
  };
  followBackButton(game);
  const back = () => {
    settle();
    travels.push(-1);
    settle();
  };
  return { game, tab, back, settle };
}

describe("the browser's Back", () => {
  it("has no entry left to go through once screens were closed by their own buttons", () => {
    const { game, tab, settle } = openTab();
    game.map.value = {};
    game.panel.value = { kind: "market" };
    game.panel.value = undefined;
    game.map.value = undefined;
    settle();
    expect(tab.place).toBe(0);
  });

  it("closes a panel that opened while the history was still being rewound", () => {
    const { game, tab, back } = openTab();
    for (const panel of [{ kind: "sales" }, undefined, { kind: "sales" }]) game.panel.value = panel;
    back();
    expect([game.panel.value, tab.hasLeft]).toEqual([undefined, false]);
    back();
    expect(tab.hasLeft).toBe(true);
  });

  it("closes a panel, then dismisses the report under it, and then leaves", () => {
    const { game, tab, back } = openTab({});
    game.panel.value = { kind: "sales" };
    back();
    expect([game.panel.value, game.act.mock.calls]).toEqual([undefined, []]);
    back();
    expect([game.act.mock.calls, tab.hasLeft]).toEqual([[[{ type: "dismiss_report" }]], false]);
    game.home.report.value = undefined;
    back();
    expect(tab.hasLeft).toBe(true);
  });
});
