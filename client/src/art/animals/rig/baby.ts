import type { Model, Part, Tube } from "./model.ts";
import { curvePoint } from "./solids.ts";
import { add, between, lengthOf, stretch, subtract } from "./space.ts";

const SCALE = 0.66;
const HEAD_GROWTH = 1.36;
/** The shares of their adult length that legs and a neck have reached. */
const LEG_SHARE = 0.8;
const NECK_SHARE = 0.85;
/** A bud points to this share of the way along the horn. */
const BUD_AIM = 0.4;
/** In head units. */
const LONGEST_BUD = 0.75;
/** In head units. What starts further from the middle of the skull is a tine, and would float without its beam. */
const FURTHEST_HORN_ROOT = 1.3;

/** Smaller and stubbier, with a big head, and buds where its horns or tusks will be. */
export function babyOf(adult: Model): Model {
  const forBabies = (part: Part): boolean => !part.adultOnly;
  const legLength = adult.legs.length > 0 ? Math.max(0, adult.torsoHeight - adult.torso[1] - 2) : 0;
  return {
    ...adult,
    scale: (adult.scale ?? 1) * SCALE,
    torsoHeight: adult.torsoHeight - (1 - LEG_SHARE) * legLength,
    headSize: adult.headSize * HEAD_GROWTH,
    headAt: add(stretch(adult.headAt, [1, adult.neck ? NECK_SHARE : 1, 1]), [0.5, 1, 0]),
    face: [...adult.face.filter(forBabies), ...adult.face.filter(isHorn).map(budOf)],
    body: adult.body?.filter(forBabies),
    tail: adult.tail?.filter(forBabies),
    ...adult.young,
  };
}

function isHorn(part: Part): part is Tube {
  return "from" in part && part.adultOnly === true && lengthOf(part.from) < FURTHEST_HORN_ROOT;
}

function budOf({ from, bend, curl, to, radius, paint, paired }: Tube): Tube {
  const controls = [from, bend, curl, to].filter((point) => point !== undefined);
  const aim = curvePoint(controls, BUD_AIM);
  const tip = between(from, aim, Math.min(1, LONGEST_BUD / lengthOf(subtract(aim, from))));
  return { from, to: tip, radius: [0.9 * radius[0], 0.5 * radius[0]], paint, paired };
}
