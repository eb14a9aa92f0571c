import { hash } from "@builazoo/shared/rules/hash";
import { Container, type Rectangle, Sprite } from "pixi.js";
import { MOTES, type MoteKind } from "../../art/scenery/motes.ts";
import { prefersStillness } from "../motion.ts";
import { showFrame } from "../textures.ts";

/** Speeds are in pixels a second, and `flutter` in frames a second. */
interface Drift {
  readonly count: number;
  readonly wind: number;
  readonly fall: number;
  readonly sway: number;
  readonly flutter: number;
}

const DRIFTS: Readonly<Record<MoteKind, Drift>> = {
  spring: { count: 26, wind: 22, fall: 15, sway: 9, flutter: 2.5 },
  summer: { count: 8, wind: 7, fall: -2, sway: 26, flutter: 7 },
  autumn: { count: 20, wind: 26, fall: 22, sway: 14, flutter: 2 },
  winter: { count: 48, wind: -8, fall: 26, sway: 7, flutter: 0 },
  firefly: { count: 18, wind: 2, fall: -2, sway: 18, flutter: 1.5 },
};

const POOL_SIZE = Math.max(...Object.values(DRIFTS).map(({ count }) => count));
/** Motes wrap round this far outside the view, so that none is seen to vanish. */
const OVERHANG = 8;

/** What drifts over the view. The same few sprites leave by one side and come back by the other. */
export class Weather extends Container {
  private readonly motes = Array.from({ length: POOL_SIZE }, (_, index) => ({
    sprite: this.addChild(new Sprite()),
    /** Its place as shares of the view, which keeps the motes evenly spread at any zoom. */
    across: hash(index, 1),
    down: hash(index, 2),
    pace: 0.7 + 0.6 * hash(index, 3),
  }));
  private age = 0;
  private middle = { x: 0, y: 0 };

  /** Nothing drifts when `kind` is undefined. */
  update(seconds: number, view: Rectangle, kind: MoteKind | undefined): void {
    this.visible = kind !== undefined && !prefersStillness();
    if (!kind || !this.visible) return;

    // Fireflies shine above the darkness, which dims everything else.
    this.zIndex = kind === "firefly" ? 1 : -1;
    const { count, wind, fall, sway, flutter } = DRIFTS[kind];
    const [width, height] = [view.width + 2 * OVERHANG, view.height + 2 * OVERHANG];
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const pan = { x: middle.x - this.middle.x, y: middle.y - this.middle.y };
    this.middle = middle;
    this.age += seconds;

    this.motes.forEach((mote, index) => {
      const frames = MOTES[kind][index % MOTES[kind].length];
      mote.sprite.visible = index < count;
      if (!frames || index >= count) return;
      const beat = this.age * mote.pace + index;
      mote.across = wrapped(mote.across + ((wind * mote.pace + sway * Math.sin(beat)) * seconds - pan.x) / width);
      mote.down = wrapped(mote.down + ((fall * mote.pace + sway * Math.cos(1.7 * beat)) * seconds - pan.y) / height);
      mote.sprite.position.set(view.x - OVERHANG + mote.across * width, view.y - OVERHANG + mote.down * height);
      showFrame(mote.sprite, frames[(beat * flutter) % 2 < 1 ? 0 : 1]());
    });
  }
}

function wrapped(share: number): number {
  return share - Math.floor(share);
}
