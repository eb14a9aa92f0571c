import { Container, type Rectangle } from "pixi.js";
import { clamp } from "../../numbers.ts";
import { KeyedFigures } from "../../render/keyed-figures.ts";
import { lettering } from "../../render/lettering.ts";
import { nameOfResident, nameOfZoo } from "../../state/reserve-visit.ts";
import type { WildAnimal } from "./wild-animal.ts";

const TURN_SECONDS = 6;
const FADE_SECONDS = 0.3;
const MOST_SHOWN = 7;
/** In screen pixels: the room that a tag needs, and how far its two lines are above a head. */
const ROOM = { across: 150, down: 64, name: -26, breeder: -11 };
const BREEDER_COLORS = { own: 0xf8c63c, other: 0xcdf3b0 };

/** The animals' names and their breeders'. They would hide a crowd, so the animals in view take turns to wear them. */
export class NameTags extends Container {
  private readonly tags = new KeyedFigures<Container>(this);
  /** The one that has waited longest comes first. */
  private queue: WildAnimal[] = [];
  private wearers: WildAnimal[] = [];
  private sinceTurn = 0;

  constructor(private readonly ownZooId: string) {
    super();
  }

  /** The player's own have the first turn. */
  queueUp(animals: readonly WildAnimal[]): void {
    const waiting = this.queue.filter((animal) => animals.includes(animal));
    const newcomers = animals.filter((animal) => !waiting.includes(animal));
    const isOwn = ({ resident }: WildAnimal): number => Number(resident.sender.zoo_id === this.ownZooId);
    this.queue = [...newcomers.sort((a, b) => isOwn(b) - isOwn(a)), ...waiting];
    if (newcomers.length > 0) this.sinceTurn = TURN_SECONDS;
  }

  /** Once a frame. An animal that is singled out is the only one to wear its tag. */
  update(seconds: number, view: Rectangle, zoom: number, singledOut: WildAnimal | undefined): void {
    this.sinceTurn += seconds;
    if (this.sinceTurn >= TURN_SECONDS) this.nextTurn(view, zoom);
    const shown = singledOut ? [singledOut] : this.wearers;
    this.tags.keepOnly((id) => shown.some(({ resident }) => resident.id === id));
    for (const animal of shown) {
      const tag = this.tags.ensure(animal.resident.id, () => this.tagOf(animal));
      tag.position.copyFrom(animal.crown);
      tag.scale.set(1 / zoom);
      tag.alpha = clamp(tag.alpha + seconds / FADE_SECONDS, 0, 1);
    }
  }

  private nextTurn(view: Rectangle, zoom: number): void {
    const clear = view.clone().pad(-ROOM.across / 2 / zoom, -ROOM.down / zoom);
    const wearers: WildAnimal[] = [];
    for (const animal of this.queue) {
      const { x, y } = animal.gait;
      const isApart = ({ gait }: WildAnimal): boolean =>
        Math.abs(gait.x - x) * zoom > ROOM.across || Math.abs(gait.y - y) * zoom > ROOM.down;
      if (wearers.length < MOST_SHOWN && clear.contains(x, y) && wearers.every(isApart)) wearers.push(animal);
    }
    this.queue = [...this.queue.filter((animal) => !wearers.includes(animal)), ...wearers];
    this.wearers = wearers;
    this.sinceTurn = 0;
  }

  private tagOf({ resident }: WildAnimal): Container {
    const [name, breeder] = [lettering(nameOfResident(resident), 20), lettering(nameOfZoo(resident.breeder), 17)];
    name.y = ROOM.name;
    breeder.y = ROOM.breeder;
    breeder.style.fill = BREEDER_COLORS[resident.breeder.zoo_id === this.ownZooId ? "own" : "other"];
    return new Container({ children: [name, breeder], alpha: 0 });
  }
}
