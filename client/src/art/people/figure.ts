import type { Ramp } from "../ramp.ts";
import { BARK, GLASS, GLOW, GOLD, IRON, RED, STRAW, WHITE, WOOD } from "../scenery/drawing/palette.ts";
import { moved, type Part, shadow } from "../scenery/drawing/parts.ts";
import { domed, even, Tone } from "../scenery/drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within } from "../scenery/drawing/shapes.ts";
import type { Brush } from "./brush.ts";
import { head } from "./head.ts";
import type { Person } from "./looks.ts";
import type { Point, Stance } from "./stances.ts";

/** Heights in pixels. Heads are all one size, which is what makes a child look young. */
const BUILDS = { adult: { legs: 6, torso: 7 }, child: { legs: 4, torso: 5 } } as const;

export interface Figure {
  readonly person: Person;
  readonly stance: Stance;
  readonly brush: Brush;
  readonly facesAway: boolean;
  readonly isActing: boolean;
}

export function partsOf(figure: Figure): Part[] {
  const { person, stance, brush, facesAway, isActing } = figure;
  const build = BUILDS[person.age];
  const hip = stance.isSeated ? 0 : -build.legs - stance.lift;
  const neck = hip - build.torso;
  const rearArm = arm(figure, -4, stance.rearHand);
  const leadArm = arm(figure, 4, stance.leadHand);
  const held = heldThings(figure, -neck);
  const pack = person.backpack ? backpack(figure, person.backpack) : [];
  const trunk = [...torso(figure, build.torso), ...pack];
  const face = head(brush, person, facesAway, isActing && person.gesture !== "sweep");
  const isReaching = stance.rearHand[0] > 0;
  const aloft = person.balloon ? balloon(figure, person.balloon) : [];
  if (stance.isSeated) {
    const behindLap = moved(0, neck, [...aloft, ...leadArm, ...trunk]);
    return [...behindLap, ...lap(figure), ...moved(0, neck, [...rearArm, ...face])];
  }
  return [
    shadow(oval(1, 0, 7, 2.4)),
    ...moved(0, neck, aloft),
    ...moved(0, neck, facesAway ? held : []),
    ...leg(figure, 2, hip, stance.leadFoot),
    ...leg(figure, -2, hip, stance.rearFoot),
    ...moved(0, neck, facesAway && isReaching ? [...rearArm, ...trunk] : [...leadArm, ...trunk, ...rearArm]),
    ...moved(0, neck, facesAway && isReaching ? leadArm : []),
    ...moved(0, neck, facesAway ? face : [...face, ...held]),
  ];
}

function leg({ brush, person }: Figure, hipX: number, hipY: number, [x, y]: Point): Part[] {
  const limb = polygon([hipX - 1.4, hipY - 1, hipX + 1.6, hipY - 1, x + 1.6, y - 1, x - 1.4, y - 1]);
  return [
    brush.solid(box(x - 1, y - 2, 3, 2), BARK),
    brush.merged(limb, person.trousers ?? person.skin, even(Tone.base)),
    brush.patch(box(x - 1, y - 2, 3, 2), person.age === "child" ? RED : BARK),
  ];
}

/** The thighs come toward the viewer and catch the light, and the shins hang from the knees. */
function lap(figure: Figure): Part[] {
  const { brush, person, stance } = figure;
  return [
    ...leg(figure, 4, 2, stance.leadFoot),
    ...leg(figure, 0, 2, stance.rearFoot),
    brush.merged(polygon([-4, -1, 5, -1, 6.4, 1, -3, 1]), person.trousers ?? person.top[1], even(Tone.light)),
  ];
}

function arm({ brush, person }: Figure, shoulderX: number, [x, reach]: Point): Part[] {
  const y = person.age === "child" ? Math.min(reach, 4) : reach;
  const limb = union(stroke([shoulderX, 2, x, y], 2.2), box(x - 1, y - 1, 2, 2));
  const sleeve = within(limb, oval(shoulderX, 1.5, 2.6));
  return [brush.solid(limb, person.skin, even(Tone.base)), brush.patch(sleeve, person.top[1])];
}

function torso({ brush, person, facesAway }: Figure, height: number): Part[] {
  const [cut, cloth] = person.top;
  const shirt = box(-4, 0, 8, height);
  const body = brush.solid(shirt, cloth);
  switch (cut) {
    case "plain":
      return [body];
    case "stripes":
      return [body, brush.flat(within(union(box(-4, 2, 8, 1), box(-4, 4, 8, 1)), shirt), WHITE)];
    case "jacket":
      return facesAway ? [body] : [body, brush.flat(box(0, 0, 2, height), WHITE)];
    case "dress": {
      const dress = mirrored(polygon([0, 0, 4, 0, 4, 3, 6, height + 1, 0, height + 1]));
      return [brush.solid(dress, cloth), brush.flat(within(box(-6, height, 12, 1), dress), WHITE, 200)];
    }
    case "uniform":
      return [
        body,
        brush.flat(box(-4, height - 1, 8, 1), BARK[Tone.shadow]),
        brush.flat(
          facesAway ? stencil(-2, 2, "#.#.# .###. .###.") : stencil(-1, 1, "#### .##."),
          (person.trousers ?? cloth)[Tone.base],
        ),
        ...(facesAway ? [] : [brush.flat(box(0, height - 1, 2, 1), GOLD[Tone.base])]),
      ];
  }
}

function backpack({ brush, facesAway }: Figure, cloth: Ramp): Part[] {
  if (!facesAway) return [brush.flat(union(box(-2, 0, 1, 5), box(3, 0, 1, 5)), cloth[Tone.base])];
  return [brush.solid(box(-3, 1, 6, 6, 1), cloth), brush.flat(box(-2, 4, 4, 1), cloth[Tone.shadow])];
}

function balloon({ brush, stance }: Figure, rubber: Ramp): Part[] {
  const [x, y] = stance.rearHand;
  const top = -19 + Math.min(0, y) - 1;
  return [
    brush.flat(stroke([x, y, -8.5, Math.min(y - 1, 0), -8.5, top + 4], 1), WHITE, 210),
    brush.solid(union(oval(-8.5, top, 3.6, 4.2), dots([-9, top + 4])), rubber, domed),
    brush.flat(box(-10, top - 2, 1, 2), WHITE),
  ];
}

function heldThings(figure: Figure, ground: number): Part[] {
  if (figure.person.gesture === "sweep") return broom(figure, ground);
  return figure.isActing && figure.person.gesture === "photo" ? camera(figure) : [];
}

function camera({ brush, stance, facesAway }: Figure): Part[] {
  const x = facesAway ? 4 : 1;
  const y = stance.leadHand[1] - 5;
  const burst = stencil(x + 3, y - 6, "...#... ...#... ..###.. ####### ..###.. ...#... ...#...");
  return [
    brush.solid(box(x, y, 7, 4), IRON),
    brush.flat(dots([x + 3, y + 1], 2), GLASS[Tone.base]),
    brush.flat(dots([x + 1, y]), RED[Tone.base]),
    ...(stance.flash ? [brush.flat(burst, GLOW), brush.flat(oval(x + 6.5, y - 2.5, 1.2), WHITE)] : []),
  ];
}

/** Carried upright, so that a keeper is known even when idle. */
function broom({ brush, stance, isActing, person }: Figure, ground: number): Part[] {
  const [handX, handY] = stance.leadHand;
  const [topX, topY] = isActing ? [stance.rearHand[0] - 1, 1] : [handX + 2.5, -1];
  const x = isActing ? 2 * handX - 1 : handX + 2.5;
  const foot = isActing ? ground : ground - 1 - stance.lift;
  return [
    brush.solid(stroke([topX, topY, x - (isActing ? 1 : 0), foot - 4], 1.1), WOOD, even(Tone.base)),
    brush.solid(polygon([x - 2, foot - 5, x + 1.6, foot - 5, x + 3.4, foot, x - 2.6, foot]), STRAW),
    brush.flat(box(Math.floor(x) - 2, foot - 5, 4, 1), RED[Tone.base]),
    brush.flat(stencil(Math.floor(x) - 1, foot - 3, "#.. #.# #.#"), STRAW[Tone.shadow]),
    brush.patch(box(handX, handY - 1, 2, 2), person.skin, even(Tone.base)),
  ];
}
