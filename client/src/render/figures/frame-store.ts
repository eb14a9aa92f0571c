import type { Flush } from "../../art/animals/loops.ts";
import type { Animation, Facing, Look } from "../../art/animals/sprites.ts";
import type { Bitmap } from "../../art/bitmap.ts";
import type { VisitorPose } from "../../art/people/people.ts";
import { remembered } from "../../remembered.ts";
import { figureWorker } from "../drawing-workers.ts";

/** Few, so that a portrait does not wait behind a whole herd. */
const MOST_ON_ORDER = 6;

/** Gives the frames of a loop. There are none until it has been drawn, so ask again on a later frame. */
export type Outfit<Action extends string> = (action: Action, facing: Facing) => readonly Bitmap[];

const NO_FRAMES: readonly Bitmap[] = [];

/** The frames of one scene's animals and people. Each loop is drawn when it is first worn. */
export class FrameStore {
  private readonly animals = new Map<string, Outfit<Animation>>();
  private readonly people = new Map<string, Outfit<VisitorPose>>();
  private onOrder = 0;

  forAnimal(look: Look, flush: Flush | undefined): Outfit<Animation> {
    return remembered(this.animals, [look.type, look.colorId, look.baby, flush].join(), () =>
      this.outfit((animation, facing) => figureWorker.drawAnimalLoop(look, animation, facing, flush)),
    );
  }

  forEgg(colorId: number): Outfit<Animation> {
    return remembered(this.animals, String(colorId), () =>
      this.outfit(async () => [await figureWorker.drawEgg(colorId)]),
    );
  }

  forPerson(look: number | "keeper"): Outfit<VisitorPose> {
    return remembered(this.people, String(look), () =>
      this.outfit((pose, facing) => figureWorker.drawPersonLoop(look, pose, facing)),
    );
  }

  private outfit<Action extends string>(draw: (action: Action, facing: Facing) => Promise<Bitmap[]>): Outfit<Action> {
    const loops: Record<Facing, Map<Action, readonly Bitmap[]>> = {
      se: new Map(),
      sw: new Map(),
      ne: new Map(),
      nw: new Map(),
    };
    const order = async (action: Action, facing: Facing): Promise<void> => {
      this.onOrder++;
      loops[facing].set(action, NO_FRAMES);
      loops[facing].set(action, await draw(action, facing));
      this.onOrder--;
    };
    return (action, facing) => {
      const frames = loops[facing].get(action);
      if (!frames && this.onOrder < MOST_ON_ORDER) void order(action, facing);
      return frames ?? NO_FRAMES;
    };
  }
}
