import { likesWater } from "@builazoo/shared/catalog/swimmers";
import { derived } from "@builazoo/shared/rules/derived";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { areaOf } from "@builazoo/shared/rules/land/plot";
import { type Pond, pondsByPen } from "@builazoo/shared/rules/land/ponds";
import { DIRECTIONS, type Ground, groundAt, type Pen, type Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Resident } from "../zoo.ts";

/** What each body adds to its tile's count. A baby is in nobody's way unless they share a tile. */
const BODY = { baby: 1, adult: 128 };
/** How much an animal minds each thing about the place where it stands. */
const UNEASE = { neighbour: 2, decoration: 5, sharing: 8, water: 16 };
const Feature = { none: 0, water: 1, decoration: 2 };

/** Who stands where, and what an animal meets on each tile. `count` makes it true of the moment. */
export class Floor {
  readonly ponds: ReadonlyMap<Pen | undefined, Pond>;
  private readonly width: number;
  private readonly bodies: Uint16Array;
  private readonly features: Uint8Array;
  /** The grounds beside each tile, by heading. */
  private readonly sides: readonly (readonly (Ground | undefined)[] | undefined)[];
  /** During a search, 1 more than the heading of the first step toward each tile that it has reached. */
  private readonly firstSteps: Uint8Array;

  constructor(readonly terrain: Terrain) {
    const { plot, grounds, width } = terrain;
    this.width = width;
    this.bodies = new Uint16Array(grounds.length);
    this.features = new Uint8Array(grounds.length);
    this.sides = grounds.map(
      (ground) => ground && DIRECTIONS.map(({ x, y }) => groundAt(terrain, ground.x + x, ground.y + y)),
    );
    this.firstSteps = new Uint8Array(grounds.length);
    for (const { x, y } of plot.decorations.map(areaOf).flatMap(tilesIn))
      this.features[y * width + x] = Feature.decoration;
    this.ponds = pondsByPen(terrain);
    for (const { x, y } of [...this.ponds.values()].flatMap(tilesIn)) this.features[y * width + x] = Feature.water;
  }

  count(animals: readonly Resident[]): this {
    this.bodies.fill(0);
    for (const animal of animals) this.add(animal);
    return this;
  }

  add(animal: Resident, times = 1): void {
    const index = animal.y * this.width + animal.x;
    this.bodies[index] = this.bodiesOn(index) + times * (animal.age < animal.adultAge ? BODY.baby : BODY.adult);
  }

  /** So that it is not in its own way while it decides where to go. */
  lift(animal: Resident): void {
    this.add(animal, -1);
  }

  beside(ground: Ground, heading: number): Ground | undefined {
    return this.sides[ground.index]?.[heading];
  }

  isWater({ index }: Ground): boolean {
    return this.features[index] === Feature.water;
  }

  isVacant({ index }: Ground): boolean {
    return this.bodiesOn(index) === 0;
  }

  /** Whether it would step there of its own accord. */
  admits(animal: Resident, ground: Ground): boolean {
    return this.isVacant(ground) && !this.isTooWet(animal, ground);
  }

  /** 0 where it has room all round, on ground that it likes. */
  uneaseOf(animal: Resident, ground: Ground): number {
    const { index } = ground;
    const { width } = this;
    const around =
      this.bodiesOn(index - 1) + this.bodiesOn(index + 1) + this.bodiesOn(index - width) + this.bodiesOn(index + width);
    let unease = UNEASE.neighbour * Math.floor(around / BODY.adult);
    if (!this.isVacant(ground)) unease += UNEASE.sharing;
    if (this.features[index] === Feature.decoration) unease += UNEASE.decoration;
    return this.isTooWet(animal, ground) ? unease + UNEASE.water : unease;
  }

  /** Without the one that is lifted. */
  headsIn({ tiles }: Pen): number {
    let bodies = 0;
    for (const { x, y } of tiles) bodies += this.bodiesOn(y * this.width + x);
    return Math.floor(bodies / BODY.adult) + (bodies % BODY.adult);
  }

  /** The first step of the shortest way to a goal, round the others and the water unless it `pushes` through them. */
  stepToward(animal: Resident, from: Ground, isGoal: (ground: Ground) => boolean, pushes = false): Ground | undefined {
    const firstSteps = this.firstSteps.fill(0);
    const reached = [from];
    for (const ground of reached) {
      for (let heading = 0; heading < DIRECTIONS.length; heading++) {
        const next = this.beside(ground, heading);
        if (!next || next === from || firstSteps[next.index] !== 0 || !(pushes || this.admits(animal, next))) continue;
        const first = firstSteps[ground.index] || heading + 1;
        if (isGoal(next)) return this.beside(from, first - 1);
        firstSteps[next.index] = first;
        reached.push(next);
      }
    }
    return undefined;
  }

  private isTooWet(animal: Resident, ground: Ground): boolean {
    return this.isWater(ground) && !likesWater(animal.type);
  }

  private bodiesOn(index: number): number {
    return this.bodies[index] ?? 0;
  }
}

export const floorOf = derived((terrain: Terrain): Floor => new Floor(terrain));
