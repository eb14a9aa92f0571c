import { type Area, tilesIn } from "@builazoo/shared/rules/land/area";
import { fitsOn } from "@builazoo/shared/rules/land/decorating";
import {
  areaOf,
  decorationAt,
  type Placed,
  type Plot,
  tileIndex,
  withoutDecorations,
} from "@builazoo/shared/rules/land/plot";
import { type Season, seasonOf } from "@builazoo/shared/rules/time";
import { computed, effect, signal } from "@preact/signals";
import { type Container, Graphics } from "pixi.js";
import { footOf } from "../../../art/scenery/foothold.ts";
import { TILE } from "../../../art/scenery/ground.ts";
import type { Prop } from "../../../art/scenery/props.ts";
import { decoration } from "../../../render/decor-pictures.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import { type Decorator, decoratorOf } from "../../../state/decorator.ts";
import type { Game } from "../../../state/game.ts";
import { mark } from "./pen-guide.ts";
import { outline } from "./works-guide.ts";

const SHADE = { color: 0x342436, alpha: 0.35 };
const GHOST_ALPHA = 0.7;

/** Shows a player their decorating: where the piece in hand can go, its ghost, and what the scenery does not have yet. */
export class PieceGuide {
  /** The plot that the scenery on screen was drawn from. */
  readonly drawnPlot = signal<Plot>();
  private readonly decorator: Decorator;
  private readonly stops: readonly (() => void)[];
  private readonly plot = computed((): Plot | undefined => this.decorator.foreseen.value?.plot);
  private readonly season = computed((): Season => seasonOf(this.game.home.zoo.value?.tick ?? 0));
  /** Without the piece that is being moved. */
  private readonly freePlot = computed((): Plot | undefined => {
    const [plot, job] = [this.plot.value, this.decorator.job.value];
    return plot && job?.type === "move" ? withoutDecorations(plot, [job]) : plot;
  });
  /** On the tile that waits for a confirmation, or else under the cursor. */
  private readonly ghost = computed((): Placed | undefined => {
    const { corners, cursor } = this.game.worksite;
    const [marked] = corners.value;
    const isAwaited = this.decorator.planOf(this.decorator.works.value)?.ok;
    const tile = isAwaited ? marked : (cursor.value ?? marked);
    const [piece, plot] = [tile && this.decorator.pieceAt(tile), this.freePlot.value];
    const isJustPlaced = piece && plot && !marked && decorationAt(plot, piece)?.kind === piece.kind;
    return isJustPlaced ? undefined : piece;
  });
  private readonly ghostProps = computed((): Prop[] => this.propsOf(this.ghost.value ? [this.ghost.value] : []));
  private readonly newProps = computed((): Prop[] => {
    const drawn = this.drawnPlot.value;
    const isNew = (placed: Placed): boolean => {
      const old = drawn && decorationAt(drawn, placed);
      return old?.kind !== placed.kind || old.x !== placed.x || old.y !== placed.y;
    };
    return this.propsOf(this.plot.value?.decorations.filter(isNew) ?? []);
  });

  constructor(
    floor: Container,
    private readonly game: Game,
  ) {
    this.decorator = decoratorOf(game);
    const [shade, marks] = [floor.addChild(new Graphics()), floor.addChild(new Graphics())];
    this.stops = [effect(() => this.drawShade(shade.clear())), effect(() => this.drawMarks(marks.clear()))];
  }

  /** Once a frame. */
  draw(sprites: SpriteBatch): void {
    for (const { bitmap, x, y } of this.newProps.peek()) sprites.put(bitmap, x, y);
    for (const { bitmap, x, y } of this.ghostProps.peek()) sprites.put(bitmap, x, y, y + TILE, GHOST_ALPHA);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
  }

  private propsOf(pieces: readonly Placed[]): Prop[] {
    const plot = this.plot.value;
    return pieces.flatMap((placed) => {
      const bitmap = decoration(placed.kind, this.season.value);
      return plot && bitmap ? { ...footOf(plot, placed), bitmap } : [];
    });
  }

  /** A finger has no cursor to try places with, so the ground where the piece cannot stand is darkened. */
  private drawShade(shade: Graphics): void {
    const [plot, job] = [this.freePlot.value, this.decorator.job.value];
    if (!plot || !job || job.type === "choose") return;
    // Ordered now, so that it is there at the first tap.
    decoration(job.kind, this.season.value);
    for (const { x, y, width } of unfitRuns(plot, job)) shade.rect(x * TILE, y * TILE, width * TILE, TILE);
    shade.fill(SHADE);
  }

  private drawMarks(marks: Graphics): void {
    const [plot, ghost, job, panel] = [
      this.freePlot.value,
      this.ghost.value,
      this.decorator.job.value,
      this.game.panel.value,
    ];
    if (!plot) return;
    const chosen = panel?.kind === "decor" && panel.page === "piece" ? decorationAt(plot, panel.tile) : undefined;
    const lifted = job?.type === "move" ? job : chosen;
    if (lifted) {
      for (const tile of tilesIn(areaOf(lifted))) mark(marks, tile, "planned");
      outline(marks, areaOf(lifted));
    }
    if (!ghost) return;
    const verdict = fitsOn(plot, ghost) ? "suitable" : "harmful";
    for (const tile of tilesIn(areaOf(ghost))) mark(marks, tile, verdict);
  }
}

/** The tiles that such a piece could cover from nowhere, joined along their rows. */
function unfitRuns(plot: Plot, { kind }: Pick<Placed, "kind">): Area[] {
  const tiles = tilesIn({ ...plot, x: 0, y: 0 });
  const places = tiles.map((tile) => ({ ...tile, kind })).filter((placed) => fitsOn(plot, placed));
  const fit = new Set(places.flatMap((placed) => tilesIn(areaOf(placed)).map(({ x, y }) => tileIndex(plot, x, y))));
  const runs: { -readonly [Side in keyof Area]: number }[] = [];
  for (const { x, y } of tiles.filter((_, index) => !fit.has(index))) {
    const run = runs.at(-1);
    if (run?.y === y && run.x + run.width === x) run.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  return runs;
}
