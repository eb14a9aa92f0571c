import { DOUBLE_PRESS_MS } from "../../src/input/controls.ts";

/** Runs in the page. It notes what presses reach, and counts what is sent that could change something. */
function keepRecords() {
  const records = { reached: new Set(), sent: 0, awaited: 0 };
  const notePress = ({ target }) => records.reached.add(target.closest("button, a, label, select, canvas"));
  for (const type of ["pointerdown", "click"]) document.getElementById("app").addEventListener(type, notePress, true);

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (new TextDecoder().decode(message).includes("command")) records.sent++;
    send.call(this, message);
  };
  const request = fetch;
  window.fetch = async (url, options) => {
    const isReading = (options?.method ?? "GET") === "GET" || /\/(query|resume)$/.test(url);
    if (!isReading) records.sent++;
    records.awaited++;
    try {
      const response = await request(url, options);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      records.awaited--;
    }
  };

  /** Since the last call. The control that was aimed at is given as "it". */
  window.takeRecords = (aim) => {
    const controls = [...records.reached].filter(Boolean);
    const reached = controls.map((control) => (control.contains(aim) ? "it" : control.outerHTML));
    const { sent } = records;
    Object.assign(records, { reached: new Set(), sent: 0 });
    return { reached, sent };
  };
  const realTimeout = setTimeout;
  /** For once the clock has stopped. Preact runs its effects on short timers, which must still go off. */
  window.stopDrawing = () => {
    window.requestAnimationFrame = () => 0;
    const stoppedTimeout = setTimeout;
    window.setTimeout = (callback, ms = 0) => {
      if (ms > 50) return stoppedTimeout(callback, ms);
      records.awaited++;
      return realTimeout(() => {
        records.awaited--;
        callback();
      });
    };
  };
  window.untilAnswered = async () => {
    do await new Promise((resume) => realTimeout(resume, 2));
    while (records.awaited > 0 || document.querySelector("button[aria-busy=true]"));
  };
}

/**
 * Stops the page's clock and its drawing, so that two presses are as far apart as the test says, however busy the
 * machine is. The network goes on.
 */
export async function takeControl(page) {
  await page.evaluate(keepRecords);
  await page.clock.install({ time: Date.now() - 60_000 });
  await page.clock.pauseAt(Date.now());
  const hasTouch = await page.evaluate(() => {
    stopDrawing();
    return navigator.maxTouchPoints > 0;
  });

  const hand = {
    /** Lets the server answer, and the page show it. */
    settle: () => page.evaluate(() => untilAnswered()),
    /** Lets time pass, and the server answer. */
    async wait(ms = DOUBLE_PRESS_MS) {
      await page.clock.fastForward(ms);
      await hand.settle();
    },
    /** Scrolls to it, as a wheel does, and gives its middle. */
    aimAt: (control) =>
      control.evaluate((element) => {
        dispatchEvent(new WheelEvent("wheel"));
        element.scrollIntoView({ block: "center" });
        takeRecords();
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    tapAt: ({ x, y }) => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
    /** Sets each off without a tap, so that nothing waits for a second one. */
    async use(...controls) {
      for (const control of controls) {
        await control.evaluate((element) => {
          element.click();
          return untilAnswered();
        });
      }
    },
    /** The server answers between the two taps, and the second is a little off. It gives what each tap did. */
    async tapTwice(control) {
      const element = (await control.elementHandle?.()) ?? control;
      const spot = await hand.aimAt(element);
      const taps = [];
      for (const stray of [0, 4]) {
        await hand.tapAt({ x: spot.x + stray, y: spot.y - stray });
        await hand.settle();
        await hand.wait(stray ? DOUBLE_PRESS_MS : 200);
        taps.push(await element.evaluate((aim) => takeRecords(aim)));
      }
      return { spot, first: taps[0], second: taps[1] };
    },
  };
  return hand;
}
