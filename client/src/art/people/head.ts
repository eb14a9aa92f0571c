import type { Ramp } from "../ramp.ts";
import { GOLD, INK, RED, SNOW, WHITE } from "../scenery/drawing/palette.ts";
import type { Part } from "../scenery/drawing/parts.ts";
import { domed, even, type Shading, Tone } from "../scenery/drawing/shading.ts";
import {
  blob,
  box,
  dots,
  mirrored,
  oval,
  type Shape,
  stencil,
  union,
  within,
  without,
} from "../scenery/drawing/shapes.ts";
import type { Brush } from "./brush.ts";
import type { Haircut, Hat, Person } from "./looks.ts";

const SKULL = box(-6, -10, 12, 10, 3.6);
const CROWN = box(-6, -12, 12, 10, 4);
const BELOW_BRIM = box(-12, -9, 24, 16);

/** The whole mass of the hair, as seen from behind. */
const HAIR: Readonly<Record<Haircut, Shape>> = {
  short: union(CROWN, stencil(0, -13, "##.")),
  bob: union(box(-7, -12, 14, 12, 5), box(-7, -5, 14, 4)),
  long: union(box(-7, -12, 14, 12, 5), box(-7, -6, 13, 8, 2)),
  bun: CROWN,
  curls: blob(0, -7.5, 7, 5.5, 3),
  pigtails: CROWN,
  bald: within(SKULL, box(-6, -6, 12, 4)),
};

/** Outlined apart from the rest, or they would melt into it. */
const BUNCHES: Readonly<Partial<Record<Haircut, Shape>>> = {
  bun: oval(-3, -12, 3),
  pigtails: mirrored(stencil(5, -12, ".##. #### #### .### ..#.")),
};

/** Long hair falls behind the shoulders. In front of them it would read as a beard. */
const THROAT = box(-4, -1, 12, 6);

const PARTED = stencil(
  -5,
  -8,
  ".....##.##. ...######## ..######### #.######### ########### ########### .#########. ..#######..",
);
const FRINGED = stencil(-4, -7, "..###.###. .######### .######### ########## ########## .########. ..######..");

/** What the hair leaves bare from the front. */
const FACES: Readonly<Record<Haircut, Shape>> = {
  short: PARTED,
  bob: FRINGED,
  long: FRINGED,
  bun: PARTED,
  curls: PARTED,
  pigtails: FRINGED,
  bald: box(-3, -10, 9, 10),
};

/** Nearly flat, since any more shading would crowd the eyes. */
const soft: Shading = (shape, x, y) => (shape.has(x, y + 1) ? Tone.base : Tone.shade);

/** The chin rests on the origin. */
export function head(brush: Brush, person: Person, facesAway: boolean, isDelighted: boolean): Part[] {
  const [cut, color] = person.hair;
  const mass = facesAway ? HAIR[cut] : without(HAIR[cut], THROAT);
  const hair = person.hat ? within(mass, BELOW_BRIM) : mass;
  const bunches = BUNCHES[cut];
  const bare = facesAway ? stencil(3, -5, ".## .## ### ##. #..") : FACES[cut];
  const showing = facesAway && FACES[cut] === FRINGED ? hair : without(hair, within(bare, SKULL));
  return [
    ...(bunches ? [brush.solid(bunches, color, domed)] : []),
    brush.solid(hair, color),
    brush.solid(SKULL, person.skin, soft),
    brush.patch(showing, color, domed),
    ...(facesAway ? [] : face(brush, isDelighted)),
    ...(person.hat ? HATS[person.hat[0]](brush, person.hat[1], facesAway) : []),
  ];
}

function face(brush: Brush, isDelighted: boolean): Part[] {
  return [
    brush.flat(union(box(-2, -5, 1, 2), box(4, -5, 1, 2)), WHITE, 190),
    brush.flat(union(box(-1, -5, 1, 2), box(3, -5, 1, 2)), INK),
    brush.flat(dots([-3, -3, -2, -3, 4, -3]), RED[Tone.base], 110),
    isDelighted
      ? brush.flat(stencil(0, -2, "### .#."), RED[Tone.shadow])
      : brush.flat(dots([1, -2]), RED[Tone.shadow], 170),
  ];
}

const HATS: Readonly<Record<Hat, (brush: Brush, cloth: Ramp, facesAway: boolean) => Part[]>> = {
  cap: (brush, cloth, facesAway) => [
    brush.solid(union(within(box(-6, -13, 11, 12, 4.6), box(-6, -13, 12, 5)), box(0, -9, 8, 1)), cloth, domed),
    ...(facesAway ? [] : [brush.flat(box(0, -9, 8, 1), cloth[Tone.light])]),
    brush.flat(facesAway ? box(-3, -9, 3, 1) : box(1, -12, 2, 2), facesAway ? cloth[Tone.outline] : SNOW[Tone.light]),
  ],
  sunhat: (brush, cloth) => [
    brush.solid(union(oval(0, -9.5, 8.2, 2), box(-4, -14, 8, 5, 2)), cloth),
    brush.flat(box(-4, -11, 8, 1), RED[Tone.base]),
  ],
  beanie: (brush, cloth) => [
    brush.solid(box(-2, -16, 3, 3, 1), SNOW),
    brush.solid(within(box(-6, -13, 12, 10, 4), box(-6, -13, 12, 5)), cloth, domed),
    brush.patch(box(-6, -9, 12, 2), cloth, even(Tone.light)),
  ],
  ranger: (brush, cloth, facesAway) => [
    brush.solid(union(box(-8, -10, 16, 2), box(-5, -14, 10, 5, 2)), cloth),
    brush.flat(box(-5, -11, 10, 1), cloth[Tone.outline]),
    ...(facesAway ? [] : [brush.flat(dots([0, -12], 2), GOLD[Tone.base])]),
  ],
};
