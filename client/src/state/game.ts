import type { Intention } from "@builazoo/shared/protocol/commands";
import type { RefusalCode } from "@builazoo/shared/protocol/refusals";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { WorldState } from "@builazoo/shared/protocol/synced";
import type { Tile } from "@builazoo/shared/rules/plot";
import { batch, computed, effect, signal } from "@preact/signals";
import { t } from "../i18n/language.ts";
import type { Credentials } from "../net/api.ts";
import { Link } from "../net/link.ts";
import { Outbox } from "../net/outbox.ts";
import { Goals } from "./goals.ts";
import { announceMilestones } from "./milestones.ts";
import { noticeOf } from "./news.ts";
import { Notices } from "./notices.ts";
import type { Panel } from "./panels.ts";
import { foreseenCare } from "./remedies.ts";
import type { AnimalView, OfferView } from "./views.ts";
import { type Tool, Worksite } from "./worksite.ts";
import { ZooFeed } from "./zoo-feed.ts";

/** Well within the five minutes for which an owner counts as present. */
const TOUCH_PAUSE_MS = 30_000;

/** What one player sees and has chosen. It sends intentions, and decides nothing. */
export class Game {
  readonly credentials: Credentials;
  readonly home: ZooFeed;
  readonly outbox: Outbox;
  readonly worksite: Worksite;
  readonly goals: Goals;
  readonly notices = new Notices();
  /** Set while the map is on screen. */
  readonly map = signal<Link<WorldState>>();
  readonly visit = signal<ZooFeed>();
  readonly panel = signal<Panel>();
  /** The animal for which the player is choosing a tile. */
  readonly movingId = signal<string>();
  /** The offer that a tap on the truck would buy. */
  readonly chosenOfferId = signal<string>();

  readonly shown = computed((): ZooFeed => this.visit.value ?? this.home);
  readonly selected = computed((): AnimalView | undefined => {
    const panel = this.panel.value;
    return panel?.kind === "animal" ? this.shown.value.zoo.value?.animals[panel.animalId] : undefined;
  });

  /** A report waits for the player whenever nothing else is open or in hand. */
  readonly showsReport = computed((): boolean => {
    const inHand = [this.panel, this.map, this.visit, this.movingId, this.worksite.tool];
    return this.home.report.value !== undefined && inHand.every(({ value }) => value === undefined);
  });

  private touchedAt = Number.NEGATIVE_INFINITY;

  constructor(origin: string, guest: Guest) {
    this.credentials = { origin, token: guest.token };
    this.home = new ZooFeed(this.credentials, guest.zoo_id);
    this.outbox = new Outbox(this.home.link);
    this.worksite = new Worksite(this.home);
    this.goals = new Goals(this.home);
    announceMilestones(this);
    this.home.onEvent((event) => {
      const notice = noticeOf(event);
      if (notice) this.notices.show(notice);
    });
    effect(() => {
      // Opening the page is a touch of it; a reconnection in a tab that was left open is not.
      const isFirstSight = this.home.link.status.value === "open" && this.touchedAt === Number.NEGATIVE_INFINITY;
      if (isFirstSight && !document.hidden) this.noteActivity();
    });
    effect(() => {
      const isGone = this.panel.value?.kind === "animal" && !this.selected.value;
      if (isGone) this.panel.value = undefined;
      if (!this.home.zoo.value?.animals[this.movingId.value ?? ""]) this.movingId.value = undefined;
    });
  }

  showHome(panel?: Panel): void {
    this.goTo({ panel });
  }

  showAnimal(animalId: string): void {
    this.showHome({ kind: "animal", animalId });
  }

  showMap(): void {
    if (this.map.value) this.putDown();
    else this.goTo({ map: new Link({ credentials: this.credentials, seat: { room: "world" }, schema: WorldState }) });
  }

  showZoo(zooId: string): void {
    this.goTo(zooId === this.home.zoo.value?.zoo_id ? {} : { visit: new ZooFeed(this.credentials, zooId) });
  }

  /** The next tap in the zoo says where the animal goes. */
  pickUp(animalId: string): void {
    batch(() => {
      this.putDown();
      this.movingId.value = animalId;
    });
  }

  async setDown(animalId: string, { x, y }: Tile): Promise<void> {
    this.movingId.value = undefined;
    await this.act({ type: "move_animal", animal_id: animalId, x, y });
    this.panel.value ??= { kind: "animal", animalId };
  }

  takeTool(tool: Tool): void {
    batch(() => {
      this.putDown();
      this.worksite.take(tool);
    });
  }

  /** Lets go of whatever is open or chosen. */
  putDown(): void {
    batch(() => {
      this.panel.value = undefined;
      this.movingId.value = undefined;
      this.chosenOfferId.value = undefined;
      this.worksite.take(undefined);
    });
  }

  /** Says whether it was done. A refusal is shown to the player. Care is celebrated without waiting for the answer. */
  async act(intention: Intention): Promise<boolean> {
    const estate = this.home.link.status.peek() === "open" ? this.home.estate.peek() : undefined;
    const foreseen = estate && foreseenCare(intention, estate);
    const forget = foreseen && this.home.foretell(foreseen);
    const reply = await this.outbox.send(intention);
    forget?.();
    if (!reply.ok) this.showRefusal(reply.code);
    return reply.ok;
  }

  /** Stops at the first refusal. */
  async actInTurn(intentions: readonly Intention[]): Promise<void> {
    for (const intention of intentions) if (!(await this.act(intention))) return;
  }

  showRefusal(code: RefusalCode): void {
    this.notices.show({ level: "warning", icon: "alert", text: t(`refusal.${code}`) });
  }

  /** At the price that the player saw. */
  async buy({ id, price }: OfferView): Promise<void> {
    this.chosenOfferId.value = undefined;
    await this.act({ type: "buy_offer", offer_id: id, price });
  }

  /** Whether a command like this one still waits for its answer. */
  isPending(like: Partial<Intention>): boolean {
    const wanted = Object.entries(like);
    return this.outbox.pending.value.some((command) =>
      wanted.every(([key, value]) => Reflect.get(command, key) === value),
    );
  }

  /** Tells the server that the owner is here. A tab that is merely left open counts as away. */
  noteActivity(): void {
    if (this.home.link.status.value !== "open" || performance.now() - this.touchedAt < TOUCH_PAUSE_MS) return;
    this.touchedAt = performance.now();
    void this.home.link.request("touch");
  }

  close(): void {
    this.goTo({});
    this.home.link.close();
  }

  private goTo({ map, visit, panel }: { map?: Link<WorldState>; visit?: ZooFeed; panel?: Panel }): void {
    batch(() => {
      this.map.value?.close();
      this.visit.value?.link.close();
      this.map.value = map;
      this.visit.value = visit;
      this.putDown();
      this.panel.value = panel;
    });
  }
}
