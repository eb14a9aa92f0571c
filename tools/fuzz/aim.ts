import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { Chance } from "./chance.ts";
import { type Fields, isFields } from "./rubbish.ts";
import { fieldsOf, type Shape, valuesOf } from "./shapes.ts";

/** Something that exists, with the values that suit it, such as its price. */
interface Thing {
  readonly kind: string;
  readonly id: string;
  readonly fields: Fields;
}

/** Turns values of a shape towards the zoos, animals, deals and secrets that the answers have shown. */
export class Aim {
  private readonly holdings = new Map<string, Thing[]>();
  /** The proposals that each zoo was sent, which its own answers do not show. */
  private readonly inboxes = new Map<string, Thing[]>();
  private readonly secrets = new Map<string, Fields>();

  constructor(private readonly chance: Chance) {}

  see({ id, animals, offers, wanted, contracts, deposits, studs, pens }: OwnZooJson): void {
    const tiles = pens.flatMap((pen) => pen.tiles);
    const somewhere = (): Fields => (tiles.length > 0 ? this.chance.pick(tiles) : {});
    this.holdings.set(id, [
      { kind: "zoo", id, fields: { give_coins: 1, take_coins: 0 } },
      ...(this.inboxes.get(id) ?? []),
      ...animals.map(({ id, value, type }) => ({
        kind: "animal",
        id,
        fields: { price: value, species: type, ...somewhere() },
      })),
      ...animals.map(({ id, type }) => {
        const mate = animals.find((other) => other.type === type && other.id !== id);
        return { kind: "partner", id, fields: mate ? { animal_id: mate.id } : {} };
      }),
      ...offers.map(({ offer_id, price }) => ({ kind: "offer", id: offer_id, fields: { price } })),
      ...contracts.map(({ id, species }) => {
        const animal = animals.find(({ type, whereabouts }) => type === species && whereabouts === "zoo");
        return { kind: "contract", id, fields: animal ? { animal_id: animal.id } : {} };
      }),
      ...wanted.map(({ id }) => ({ kind: "wanted", id, fields: {} })),
      ...deposits.map(({ id, kind }) => ({ kind, id, fields: { coins: 60 + this.chance.below(40) } })),
      ...studs.map(({ animal_id, fee }) => ({ kind: "stud", id: animal_id, fields: { fee } })),
    ]);
  }

  noteProposal(toZooId: string, id: string): void {
    this.inboxes.set(toZooId, [...(this.inboxes.get(toZooId) ?? []), { kind: "proposal", id, fields: {} }]);
  }

  /** From a request that was accepted, and its answer. */
  remember(zooId: string, ...documents: unknown[]): void {
    const { login, new_password: password, recovery_code } = Object.assign({}, ...documents.filter(isFields));
    const learnt = Object.entries({ login, password, recovery_code }).filter(([, value]) => value !== undefined);
    this.secrets.set(zooId, { ...this.secrets.get(zooId), ...Object.fromEntries(learnt) });
  }

  /** `url` says what a bare `id` is of. Without one, it is an id that the sender makes up. */
  valueFor(shape: Shape, zooId: string, url = ""): unknown {
    const value = this.chance.draw(valuesOf(shape));
    if (!isFields(value)) return value;
    const aimed = { ...value };
    const adopt = (fields: Fields = {}): void => {
      for (const key in fields) if (key in aimed && this.chance.happens(85)) aimed[key] = fields[key];
    };
    adopt(this.secrets.get(zooId));
    for (const [name, { format }] of fieldsOf(shape)) {
      if (format !== "uuid") continue;
      // Now and then the zoo's own, so that an id is used twice.
      if (name === "id" && !url) aimed.id = this.chance.happens(2) ? zooId : aimed.id;
      else {
        const thing = this.thingFor(name === "id" ? url : name, zooId);
        if (!thing || !(name in aimed) || this.chance.happens(5)) continue;
        aimed[name] = thing.id;
        adopt(thing.fields);
      }
    }
    return aimed;
  }

  /** The sender's own or another zoo's, and of the kind that the name speaks of, if it speaks of one. */
  private thingFor(name: string, zooId: string): Thing | undefined {
    const everyones = (): Thing[] => [...this.holdings.values()].flat();
    const ofKind = (things: Thing[]): Thing[] => things.filter(({ kind }) => name.includes(kind));
    const own = this.holdings.get(zooId) ?? [];
    const isOwn = this.chance.happens(name.includes("animal") ? 85 : 50);
    let things = ofKind(isOwn ? own : everyones());
    if (things.length === 0) things = ofKind(everyones());
    if (things.length === 0 || this.chance.happens(3))
      things = this.chance.happens(50) ? own : everyones().filter(({ kind }) => kind === "zoo");
    return things.length > 0 ? this.chance.pick(things) : undefined;
  }
}
