import { AnimalJson } from "@builazoo/shared/protocol/answers";
import { z } from "zod";
import type { Player } from "./player.ts";

/** The part of `GET /api/zoo` that every release answers alike. */
export const Holdings = z.object({
  id: z.uuid(),
  animals: z.array(
    AnimalJson.pick({ id: true, type: true, stage: true, value: true, whereabouts: true }).extend({
      pedigree: z.array(z.unknown()),
    }),
  ),
});
export type Holdings = z.infer<typeof Holdings>;

export type Owned = Pick<AnimalJson, "id" | "type" | "stage" | "value">;

/** A page's state is this far behind its commands at most, outside a fault. */
const LAG_MS = 1500;
const SCRIPT_READS_EVERY_MS = 2000;

/** What a player knows of the animals on its grounds. */
export class Stock {
  /** Those that it never parts with. */
  readonly kept = new Set<string>();
  animals: readonly Owned[] = [];
  /** When each can next be sold, as far as the player knows. */
  private readonly heldUntil = new Map<string, number>();
  private saleable: readonly Owned[] = [];
  private readAt: number | undefined;

  constructor(
    private readonly player: Player,
    private readonly resaleMs: number,
  ) {}

  /** From the synced state. A script reads its zoo now and then, and reckons by itself when an arrival can be sold. */
  async look(): Promise<void> {
    const state = this.player.link?.state.peek();
    if (state) {
      const animals = Object.values(state.animals);
      this.animals = animals;
      this.saleable = animals.filter(({ listable_at }) => listable_at === 0);
    } else if (Date.now() > (this.readAt ?? 0) + SCRIPT_READS_EVERY_MS) {
      const known = new Set(this.animals.map(({ id }) => id));
      const holdings = await this.player.readHoldings();
      this.animals = holdings?.animals.filter(({ whereabouts }) => whereabouts === "zoo") ?? [];
      this.saleable = this.animals;
      const arrivals = this.readAt === undefined ? [] : this.animals.filter(({ id }) => !known.has(id));
      for (const { id } of arrivals) this.heldUntil.set(id, Date.now() + this.resaleMs);
      this.readAt = Date.now();
    }
  }

  /** One that it can part with, and will not choose again before it has looked anew. */
  takeOut(isFit: (animal: Owned) => boolean = () => true): Owned | undefined {
    const isFree = ({ id }: Owned): boolean => !this.kept.has(id) && (this.heldUntil.get(id) ?? 0) < Date.now();
    const animal = this.saleable.find((one) => isFree(one) && isFit(one));
    if (animal) this.heldUntil.set(animal.id, Date.now() + LAG_MS + (this.player.link ? 0 : SCRIPT_READS_EVERY_MS));
    return animal;
  }
}
