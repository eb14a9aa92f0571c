import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { groundAt } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { type Application, Container, Graphics, Rectangle } from "pixi.js";
import { TILE } from "../../art/scenery/ground.ts";
import { t } from "../../i18n/language.ts";
import type { Framing } from "../../render/camera.ts";
import { FrameStore } from "../../render/figures/frame-store.ts";
import type { FrameView } from "../../render/frame-view.ts";
import { Scene } from "../../render/scene.ts";
import { SpriteBatch } from "../../render/sprite-batch.ts";
import type { Game } from "../../state/game.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { directCamera } from "./controls/camera-moves.ts";
import { firstView } from "./controls/framing.ts";
import { drawPenGuide } from "./controls/pen-guide.ts";
import { enterPlaceAt } from "./controls/places.ts";
import { drawWorksGuide } from "./controls/works-guide.ts";
import type { AnimalFigure } from "./figures/animal-figure.ts";
import { Cheers } from "./figures/cheers.ts";
import { Crowd } from "./figures/crowd.ts";
import { Festivities } from "./figures/festivities.ts";
import { Herd } from "./figures/herd.ts";
import { Setting } from "./scenery/setting.ts";
import { tileAt } from "./tiles.ts";

const ZOOM = { least: 0.4, distant: 0.6, most: 5 };
/** How far from an animal's middle a tap still picks it: in the world, and at least on the screen. */
const REACH = { world: 22, screen: 28 };
/** A scene that opens this soon after a rare birth still celebrates it. */
const CHEERED_FOR_MS = 5000;

/** A zoo seen from above: the player's own, or a visited one. */
export class ZooScene extends Scene {
  private readonly sprites = new SpriteBatch(this.app.renderer);
  private readonly ring = new Graphics().ellipse(0, 0, 21, 10).stroke({ color: 0xfff3b0, width: 2 });
  private readonly frameStore = new FrameStore();
  private readonly guide = new Graphics();
  private readonly cheers = new Cheers();
  private readonly herd = new Herd(this.frameStore);
  private readonly festivities = new Festivities(this.herd, this.cheers);
  private readonly crowd = new Crowd(this.frameStore, (gate) => this.cheers.rise(gate, "coin"));
  private readonly setting: Setting;
  private bounds: Rectangle | undefined;

  constructor(
    app: Application,
    private readonly game: Game,
    private readonly feed: ZooFeed,
  ) {
    super(app, ZOOM);
    const [floor, sky] = [new Container(), new Container()];
    this.camera.viewport.addChild(floor, this.guide, this.ring, this.festivities, this.sprites, sky, this.cheers);
    this.setting = new Setting({ floor, sky }, feed, game);
    this.camera.onTap((point) => this.tap(point));
    this.camera.onHover((point) => this.hover(point));

    this.follow(() => this.measurePlot());
    this.follow(() => this.showLife());
    this.follow(() => this.showRareBirth());
    this.follow(() => this.showGuide());
    this.onDestroy(directCamera(this.camera, app.screen, game, feed));
    this.onDestroy(feed.onEvent((event) => this.celebrate(event)));
    this.onDestroy(() => this.setting.destroy());
    this.onDestroy(() => this.reveal(true));
    this.reveal(false);
  }

  homeFraming(): Framing {
    return firstView(this.app.screen);
  }

  update(elapsedMs: number): void {
    const { game, camera, sprites } = this;
    const { viewport } = camera;
    camera.update(elapsedMs, this.bounds);
    const frameView: FrameView = {
      seconds: elapsedMs / 1000,
      pace: this.feed.pace,
      view: viewport.getVisibleBounds(),
      isDistant: viewport.scale.x < ZOOM.distant,
    };
    sprites.begin(frameView.view);
    this.setting.draw(sprites, frameView, Boolean(game.movingId.peek() ?? game.worksite.tool.peek()));
    this.herd.draw(sprites, frameView);
    this.crowd.draw(sprites, frameView);
    sprites.end();
    this.festivities.update(frameView.seconds);
    this.cheers.update(frameView.seconds);
    this.reveal(this.setting.isReady);

    const ringed = this.herd.figures.get(game.movingId.peek() ?? game.selected.peek()?.id ?? "");
    this.ring.visible = ringed !== undefined;
    if (ringed) this.ring.position.copyFrom(ringed.gait);
  }

  private measurePlot(): void {
    const plot = this.feed.terrain.value?.plot;
    this.bounds = plot && new Rectangle(0, 0, plot.width * TILE, (plot.height + 4) * TILE);
  }

  private showLife(): void {
    const estate = this.feed.estate.value;
    if (!estate) return;
    this.herd.show(estate);
    this.crowd.show(estate);
  }

  private showRareBirth(): void {
    const cheered = this.game.ceremonies.births.cheered.value;
    if (cheered && performance.now() - cheered.at < CHEERED_FOR_MS) this.festivities.begin(cheered.babyId);
  }

  private showGuide(): void {
    this.guide.clear();
    const [movingId, terrain] = [this.game.movingId.value, this.feed.terrain.value];
    if (terrain && this.game.worksite.tool.value) drawWorksGuide(this.guide, terrain.plot, this.game.worksite);
    if (!movingId || !terrain) return;
    const animals = this.feed.animals.value;
    const animal = animals.find(({ id }) => id === movingId);
    const others = animals.filter((other) => other !== animal);
    if (animal) drawPenGuide(this.guide, terrain, animal, others);
  }

  private hover(point: Point): void {
    const { worksite } = this.game;
    if (worksite.tool.peek()) worksite.pointAt(tileAt(point), "mouse");
    this.camera.viewport.cursor = !worksite.tool.peek() && this.animalAt(point) ? "pointer" : "default";
  }

  private tap(point: Point): void {
    const { game } = this;
    const movingId = game.movingId.peek();
    if (movingId) this.moveTo(movingId, point);
    else if (game.worksite.tool.peek()) game.worksite.mark(tileAt(point));
    else this.pick(point);
  }

  private pick(point: Point): void {
    const { game } = this;
    const figure = this.animalAt(point);
    if (figure) game.panel.value = { kind: "animal", animalId: figure.animal.id };
    else if (this.feed === game.home) enterPlaceAt(game, tileAt(point));
    else game.putDown();
  }

  private animalAt(point: Point): AnimalFigure | undefined {
    return this.herd.nearest(point, Math.max(REACH.world, REACH.screen / this.camera.viewport.scale.x));
  }

  private moveTo(animalId: string, point: Point): void {
    const tile = tileAt(point);
    const terrain = this.feed.terrain.peek();
    if (terrain && groundAt(terrain, tile.x, tile.y)) void this.game.setDown(animalId, tile);
    else this.game.showRefusal("not_a_pen");
  }

  private celebrate(event: ZooEvent): void {
    const { type } = event;
    const figure = "animal_id" in event && this.herd.figures.get(event.animal_id);
    if (!figure) return;
    if (type === "animal_fed" || type === "animal_healed") {
      const gain = t(type === "animal_fed" ? "effect.fed" : "effect.healed", { amount: event.gain ?? 0 });
      this.cheers.burst(figure.heart, type === "animal_fed" ? "heart" : "star");
      this.cheers.say(figure.heart, event.gain ? gain : t(`noGain.${type}`), this.camera.viewport.scale.x);
      figure.gait.hop();
    } else if (type === "animal_born") {
      this.cheers.burst(figure.heart, "heart");
    } else if (type === "variant_shown") {
      this.cheers.burst(figure.heart, "star");
    } else if (type === "animal_hatched" || type === "animal_obtained" || type === "animal_delivered") {
      this.cheers.burst(figure.heart, "sparkle");
    }
  }
}
