import { DECORATIONS, type DecorationKind, isForSale } from "@builazoo/shared/catalog/decorations";
import { DECORATION_TERMS } from "@builazoo/shared/economy";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { derived } from "@builazoo/shared/rules/derived";
import { countPutAway, type Decorating, withOwned } from "@builazoo/shared/rules/land/decorating";
import { decorationAt, type Placed, type Plot, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { type Builder, planWorks } from "@builazoo/shared/rules/land/works";
import { batch, computed, signal } from "@preact/signals";
import type { Game } from "./game.ts";

/** Up to this price, a tap on the plot buys a piece. A dearer one waits for a button, which no second tap can reach. */
const QUICK_UP_TO = 40;

/** What the player's next tap on the plot is for. */
export type Job =
  | { readonly type: "choose" }
  | { readonly type: "place"; readonly kind: DecorationKind }
  | ({ readonly type: "move" } & Placed);

/** The zoo as it will be once the decorating that was sent has been done. */
interface Foreseen {
  readonly plot: Plot;
  readonly builder: Builder;
  readonly coins: number;
}

/** Places and moves single decorations. It does not wait for the server, so that taps can follow each other quickly. */
export class Decorator {
  readonly job = computed((): Job | undefined =>
    this.game.worksite.tool.value === "piece" ? this.lastJob.value : undefined,
  );
  readonly foreseen = computed((): Foreseen | undefined => {
    const { home, outbox } = this.game;
    const plot = home.terrain.value?.plot;
    const sent = outbox.pending.value.filter(
      (command) =>
        command.type === "place_decoration" ||
        command.type === "move_decoration" ||
        command.type === "remove_decoration",
    );
    return plot && sent.reduce(after, { plot, builder: home.builder.value, coins: home.coins.value });
  });
  /** What the last tap asked for, unless that is done already. */
  readonly works = computed((): Decorating | undefined => {
    const [tile] = this.game.worksite.corners.value;
    return tile && this.worksAt(tile);
  });
  /** Whether a tap places the piece in hand. One who began with pieces that were put away is asked before buying any. */
  readonly isQuick = computed((): boolean => {
    const job = this.job.value;
    if (job?.type !== "place" || !isForSale(job.kind) || DECORATION_TERMS[job.kind][0] > QUICK_UP_TO) return false;
    return !this.beganFree.value || this.putAway.value > 0;
  });
  /** How many of the kind in hand can be placed for nothing. */
  readonly putAway = computed((): number => {
    const [job, foreseen] = [this.job.value, this.foreseen.value];
    return job?.type === "place" && foreseen ? countPutAway(foreseen.plot, foreseen.builder.owned, job.kind) : 0;
  });
  private readonly lastJob = signal<Job>();
  private readonly beganFree = signal(false);

  constructor(private readonly game: Game) {
    game.worksite.onMark((tile) => this.mark(tile));
  }

  start(job: Job): void {
    batch(() => {
      this.lastJob.value = job;
      this.game.takeTool("piece");
      this.beganFree.value = this.putAway.value > 0;
    });
  }

  /** The piece in hand, as it would stand with its middle on this tile. */
  pieceAt(tile: Tile): Placed | undefined {
    const job = this.job.value;
    if (!job || job.type === "choose") return undefined;
    const { width, height } = DECORATIONS[job.kind];
    return { kind: job.kind, x: tile.x - Math.floor((width - 1) / 2), y: tile.y - Math.floor(height / 2) };
  }

  /** Worked out by the function that the server then decorates by. */
  planOf(works: Decorating | undefined): ReturnType<typeof planWorks> | undefined {
    const foreseen = this.foreseen.value;
    if (!works || !foreseen) return undefined;
    const plan = planWorks(foreseen.plot, works, foreseen.builder);
    return plan.ok && plan.price > foreseen.coins ? refuse("not_enough_coins") : plan;
  }

  /** Does what the last tap asked for, if it can be done. */
  confirm(): void {
    const works = this.works.value;
    if (!works || !this.planOf(works)?.ok) return;
    void this.game.act(works);
    this.game.worksite.take(works.type === "move_decoration" ? undefined : "piece");
  }

  private worksAt(tile: Tile): Decorating | undefined {
    const [job, piece] = [this.job.value, this.pieceAt(tile)];
    if (!piece) return undefined;
    if (job?.type === "move") return { type: "move_decoration", x: job.x, y: job.y, to_x: piece.x, to_y: piece.y };
    return { type: "place_decoration", ...piece };
  }

  private mark(tile: Tile): void {
    const [job, plot] = [this.job.value, this.foreseen.value?.plot];
    if (!job || !plot) return;
    const placed = decorationAt(plot, tile);
    if (job.type === "choose") {
      if (placed) this.game.showHome({ kind: "decor", page: "piece", tile });
    } else if (job.type === "move") {
      if (tilesApart(job, this.pieceAt(tile) ?? job) === 0) this.game.putDown();
      else this.confirm();
    } else if (this.isQuick.value) {
      // The second half of a double tap is no mistake to complain of.
      if (placed?.kind === job.kind) this.game.worksite.take("piece");
      else this.confirm();
    }
  }
}

export const decoratorOf = derived((game: Game): Decorator => new Decorator(game));

/** Works that the server has already done are refused here, so none counts twice. */
function after(before: Foreseen, works: Decorating): Foreseen {
  const { plot, builder, coins } = before;
  const plan = planWorks(plot, works, builder);
  if (!plan.ok) return before;
  const owned = plan.bought ? withOwned(builder.owned, plan.bought, +1) : builder.owned;
  return { plot: plan.plot, builder: { ...builder, owned }, coins: coins - plan.price };
}
