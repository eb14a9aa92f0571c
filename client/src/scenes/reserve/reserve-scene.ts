import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { isNight, type Season, seasonOf } from "@builazoo/shared/rules/time";
import { type Application, Container, Graphics, Rectangle } from "pixi.js";
import { EXTENT, Valley } from "../../art/scenery/wilds/valley.ts";
import type { Wilds } from "../../art/scenery/wilds/wilds.ts";
import { clamp } from "../../numbers.ts";
import { remembered } from "../../remembered.ts";
import type { Framing } from "../../render/camera.ts";
import { landStudio } from "../../render/drawing-workers.ts";
import { FrameStore } from "../../render/figures/frame-store.ts";
import type { FrameView } from "../../render/frame-view.ts";
import { prefersStillness } from "../../render/motion.ts";
import { daylightAt } from "../../render/outdoors/daylight.ts";
import { Grounds, piecesOf } from "../../render/outdoors/grounds.ts";
import { endlessSheet, Sky } from "../../render/outdoors/sky.ts";
import { Scene } from "../../render/scene.ts";
import { SpriteBatch } from "../../render/sprite-batch.ts";
import type { Game } from "../../state/game.ts";
import { lookOfResident, type ReserveVisit } from "../../state/reserve-visit.ts";
import { NameTags } from "./name-tags.ts";
import { rangeOf } from "./ranges.ts";
import { WildAnimal } from "./wild-animal.ts";

const ZOOM = { least: 0.6, close: 2, most: 5 };
/** In pixels, what the first view holds if the screen allows: from the top of the waterfall to the gate. */
const FIRST_VIEW = { y: 30, width: 480, height: 760 };
/** The middle of the screen stays within the woods. */
const BOUNDS = new Rectangle(EXTENT.left, EXTENT.top, EXTENT.width, EXTENT.height).pad(-300, -280);
/** How far from an animal's middle a tap still picks it: in the world, and at least on the screen. */
const REACH = { world: 22, screen: 28 };
/** Snow falls all year on a biome that is this cold. */
const SNOWY = -2;

/** A reserve: its valley, and the animals that were returned to it. */
export class ReserveScene extends Scene {
  private readonly valley: Valley;
  private readonly sprites = new SpriteBatch(this.app.renderer);
  private readonly ring = new Graphics().ellipse(0, 0, 21, 10).stroke({ color: 0xfff3b0, width: 2 });
  private readonly surroundings = endlessSheet();
  private readonly frameStore = new FrameStore();
  private readonly animals = new Map<string, WildAnimal>();
  private readonly grounds: Grounds;
  private readonly sky: Sky;
  private readonly tags: NameTags;
  private scenery: Pick<Wilds, "upright" | "loops"> | undefined;
  private hovered: WildAnimal | undefined;

  constructor(
    app: Application,
    private readonly game: Game,
    private readonly visit: ReserveVisit,
  ) {
    super(app, ZOOM);
    const { biome, week } = visit.reserve.peek();
    const floor = new Container();
    this.valley = new Valley(biome, week);
    this.grounds = new Grounds(floor);
    this.sky = new Sky(this.grounds.lights);
    this.tags = new NameTags(game.zooId);
    this.camera.viewport.addChild(this.surroundings, floor, this.ring, this.sprites, this.sky, this.tags);
    this.camera.onTap((point) => this.tap(point));
    this.camera.onHover((point) => this.hover(point));

    this.follow(() => this.showAnimals());
    this.onDestroy(visit.chosen.subscribe(() => this.greetChosen()));
    this.onDestroy(() => this.grounds.clear());
    this.onDestroy(() => this.reveal(true));
    this.reveal(false);
    void this.drawLand();
  }

  homeFraming(): Framing {
    const { width, height } = this.app.screen;
    const fit = Math.min(width / FIRST_VIEW.width, height / FIRST_VIEW.height);
    // Pixel art is at its best at a round zoom.
    const zoom = clamp(Math.round(4 * Math.max(fit, width / EXTENT.width)) / 4, 0.75, ZOOM.most);
    return { x: 0, y: FIRST_VIEW.y, zoom };
  }

  update(elapsedMs: number): void {
    const { camera, sprites, scenery } = this;
    camera.update(elapsedMs, BOUNDS);
    if (!scenery) return;
    const [seconds, view, tick] = [elapsedMs / 1000, camera.viewport.getVisibleBounds(), this.game.home.smoothTick()];
    const frameView: FrameView = { seconds, view, pace: 1, isDistant: false };
    const chosen = this.chosen;

    sprites.begin(view);
    for (const { bitmap, x, y } of scenery.upright) sprites.put(bitmap, x, y);
    const age = prefersStillness() ? 0 : performance.now() / 1000;
    for (const [place, { frames, rate, x, y }] of scenery.loops.entries()) {
      const frame = frames[Math.floor(age * rate + place) % frames.length];
      if (frame) sprites.put(frame, x, y);
    }
    for (const animal of this.animals.values()) {
      animal.live(seconds, isNight(tick), animal === chosen);
      animal.draw(sprites, frameView);
    }
    sprites.end();

    this.sky.update(frameView, daylightAt(tick), this.seasonAt(tick));
    this.tags.update(seconds, view, camera.viewport.scale.x, chosen ?? this.hovered);
    this.ring.visible = chosen !== undefined;
    if (chosen) this.ring.position.copyFrom(chosen.gait);
  }

  private get chosen(): WildAnimal | undefined {
    return this.animals.get(this.visit.chosen.peek()?.id ?? "");
  }

  /** For what drifts in the air. The land itself keeps its biome's look all year. */
  private seasonAt(tick: number): Season {
    const { temperature } = biomeOf(this.visit.reserve.peek().biome);
    if (temperature <= SNOWY) return "winter";
    return temperature > 0 ? "summer" : seasonOf(tick);
  }

  private async drawLand(): Promise<void> {
    const { biome, week, progress } = this.visit.reserve.peek();
    const land = await landStudio.drawReserve(biome, week, progress.points >= progress.goal);
    if (this.camera.viewport.destroyed) return;
    const [red, green, blue] = land.surroundings;
    this.surroundings.tint = { r: red, g: green, b: blue };
    this.grounds.show(piecesOf(land));
    this.scenery = land;
    this.reveal(true);
  }

  private showAnimals(): void {
    const residents = this.visit.inSight.value;
    const [{ species }, tick] = [this.visit.reserve.peek(), this.game.home.smoothTick()];
    for (const id of this.animals.keys())
      if (!residents.some((resident) => resident.id === id)) this.animals.delete(id);
    for (const resident of residents) {
      const herd = residents.filter(({ type }) => type === resident.type);
      const range = rangeOf(species.indexOf(resident.type), herd.length, residents.length);
      const arrive = (): WildAnimal =>
        new WildAnimal(resident, lookOfResident(resident, tick), this.frameStore, this.valley, range, this.animals);
      remembered(this.animals, resident.id, arrive).resident = resident;
    }
    this.tags.queueUp([...this.animals.values()]);
  }

  private greetChosen(): void {
    // It may have been chosen from far down the list, and have no figure yet.
    this.showAnimals();
    const { chosen, camera } = this;
    if (!chosen) return;
    chosen.gait.hop();
    camera.glideTo({ x: chosen.gait.x, y: chosen.gait.y, zoom: Math.max(ZOOM.close, camera.viewport.scale.x) });
  }

  private tap(point: Point): void {
    const animal = this.animalAt(point);
    this.game.putDown();
    this.visit.choose(animal?.resident);
  }

  private hover(point: Point): void {
    this.hovered = this.animalAt(point);
    this.camera.viewport.cursor = this.hovered ? "pointer" : "default";
  }

  private animalAt(point: Point): WildAnimal | undefined {
    const reach = Math.max(REACH.world, REACH.screen / this.camera.viewport.scale.x);
    const distanceTo = ({ gait, crown }: WildAnimal): number =>
      distanceBetween({ x: gait.x, y: (gait.y + crown.y) / 2 }, point);
    return [...this.animals.values()]
      .filter((animal) => distanceTo(animal) <= reach)
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }
}
