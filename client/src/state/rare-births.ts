import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Album, hasVariant } from "@builazoo/shared/rules/animals/album";
import { signal } from "@preact/signals";
import { type AnimalView, pedigreeOf } from "./views.ts";
import type { ZooFeed } from "./zoo-feed.ts";

const RARE_FROM_STARS = 4;
/** In real seconds. An older birth happened while this page was not following the zoo. */
const NEWS_FOR = 10;
/** A card that has found no moment to be shown by then is dropped. */
const WAITS_FOR_MS = 120_000;

export type Distinction = "variant" | "color" | "stars";

export interface RareBirth {
  readonly baby: AnimalView;
  /** What is most remarkable about it. */
  readonly distinction: Distinction;
  /** How many were born since the card was made, this one included. */
  readonly count: number;
}

/** `album` is as it was before the birth. Undefined for a common one. */
function distinctionOf(baby: AnimalView, album: Album): Distinction | undefined {
  if (!hasVariant(album, baby.type, baby.color_id)) return "variant";
  const parents = pedigreeOf(baby).filter(({ line }) => line === "a" || line === "b");
  if (parents.every(({ colorId }) => colorId !== baby.color_id)) return "color";
  return baby.rarity >= RARE_FROM_STARS ? "stars" : undefined;
}

/** The births that the player should not miss. However many there are, they share one card. */
export class RareBirths {
  readonly card = signal<RareBirth>();
  /** The baby that the scene should celebrate, and when it was asked to. */
  readonly cheered = signal<{ readonly babyId: string; readonly at: number }>();
  private dropping: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly home: Pick<ZooFeed, "zoo" | "album" | "pace" | "onEvent">) {
    // An event comes just after the patch that has put its baby in the album.
    let [before, now]: (Album | undefined)[] = [];
    home.zoo.subscribe(() => {
      [before, now] = [now, home.album.peek()];
    });
    home.onEvent((event) => before && this.hear(event, before));
  }

  cheer(babyId: string): void {
    this.cheered.value = { babyId, at: performance.now() };
  }

  end(): void {
    clearTimeout(this.dropping);
    this.card.value = undefined;
  }

  private hear(event: ZooEvent, album: Album): void {
    const zoo = this.home.zoo.peek();
    if (event.type !== "animal_born" || !zoo || document.hidden) return;
    const baby = zoo.animals[event.animal_id];
    const distinction = baby && distinctionOf(baby, album);
    if (!baby || !distinction || zoo.tick - event.tick > NEWS_FOR * Math.max(1, this.home.pace)) return;

    // The card keeps to its baby, so that its button never changes under a finger.
    const earlier = this.card.peek();
    this.card.value = earlier ? { ...earlier, count: earlier.count + 1 } : { baby, distinction, count: 1 };
    if (!earlier) this.dropping = setTimeout(() => this.end(), WAITS_FOR_MS);
    this.cheer(baby.id);
  }
}
