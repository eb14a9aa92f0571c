import type { Intention } from "@builazoo/shared/protocol/commands";
import type { RefusalCode } from "@builazoo/shared/protocol/refusals";
import type { Guest } from "@builazoo/shared/protocol/requests";
import type { ReserveJson } from "@builazoo/shared/protocol/reserves";
import { WorldState } from "@builazoo/shared/protocol/synced";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { storageKey } from "../browser/page-address.ts";
import { t } from "../i18n/language.ts";
import type { Credentials } from "../net/api.ts";
import type { Lookup } from "../net/dealing.ts";
import { Link } from "../net/link.ts";
import type { Search } from "../net/market.ts";
import { Outbox, type Setback } from "../net/outbox.ts";
import { QueueStorage } from "../net/queue-storage.ts";
import { Ceremonies, isCelebrated } from "./ceremonies.ts";
import { Contracts, type Match } from "./contracts.ts";
import { type Mixing, mixingBy } from "./enmity.ts";
import { Goals } from "./goals.ts";
import { Hand } from "./hand.ts";
import { announceMilestones } from "./milestones.ts";
import { type Detail, entryOf, type Panel } from "./panels.ts";
import { Presence } from "./presence.ts";
import { Proposals } from "./proposals.ts";
import { foreseenCare } from "./remedies.ts";
import { ReserveVisit } from "./reserve-visit.ts";
import { Reserves } from "./reserves.ts";
import { type Shipment, Shipping } from "./shipping.ts";
import { toastOf } from "./stories.ts";
import { Toasts } from "./toasts.ts";
import type { AnimalView, Lot } from "./views.ts";
import { type Tool, Worksite } from "./worksite.ts";
import { ZooFeed } from "./zoo-feed.ts";

/** With none of the first three, it is the player's own zoo. */
interface Place {
  readonly map?: Link<WorldState>;
  readonly visit?: ZooFeed;
  readonly reserveVisit?: ReserveVisit;
  readonly panel?: Panel;
}

/** What one player sees and has chosen. It sends intentions, and decides nothing. */
export class Game {
  readonly credentials: Credentials;
  readonly zooId: string;
  readonly home: ZooFeed;
  readonly outbox: Outbox;
  readonly worksite: Worksite;
  readonly goals: Goals;
  readonly contracts: Contracts;
  readonly reserves: Reserves;
  readonly proposals: Proposals;
  readonly ceremonies: Ceremonies;
  readonly hand: Hand;
  readonly shipping = new Shipping((intention) => void this.act(intention));
  readonly toasts = new Toasts();
  readonly presence: Presence;
  /** Set while the map is on screen. */
  readonly map = signal<Link<WorldState>>();
  readonly visit = signal<ZooFeed>();
  readonly reserveVisit = signal<ReserveVisit>();
  readonly panel = signal<Panel>();
  /** The animal for which the player is choosing a tile. */
  readonly movingId = signal<string>();
  /** A move that would mix enemies, and waits for the player's word. */
  readonly doubt = signal<{ readonly mixing: Mixing; readonly settle: (goesAhead: boolean) => void }>();
  /** Kept, so that the market is as it was left after a look at one of its offers. */
  readonly search = signal<Search>({ sort: "newest" });
  readonly lookup = signal<Lookup>({});
  /** A seller that the map has yet to go to. */
  readonly sought = signal<Point>();

  readonly shown = computed((): ZooFeed => this.visit.value ?? this.home);
  /** Whether the player is anywhere but in their own zoo. */
  readonly isOut = computed((): boolean => Boolean(this.map.value ?? this.visit.value ?? this.reserveVisit.value));
  readonly selected = computed((): AnimalView | undefined => {
    const panel = this.panel.value;
    return panel?.kind === "animal" ? this.shown.value.zoo.value?.animals[panel.animalId] : undefined;
  });

  /** A report waits for the player whenever nothing else is open or in hand. */
  readonly showsReport = computed((): boolean => {
    const inHand = [this.panel, this.map, this.visit, this.reserveVisit, this.movingId, this.worksite.tool];
    return this.home.report.value !== undefined && inHand.every(({ value }) => value === undefined);
  });

  constructor(origin: string, guest: Guest) {
    this.credentials = { origin, token: guest.token };
    this.zooId = guest.zoo_id;
    this.home = new ZooFeed(this.credentials, guest.zoo_id);
    this.outbox = new Outbox(this.home.link, new QueueStorage(storageKey(`builazoo.outbox.${guest.zoo_id}.`)));
    this.outbox.onSetback((setback) => this.showSetback(setback));
    this.hand = new Hand(this.outbox, (code) => this.showRefusal(code));
    this.worksite = new Worksite(this.home);
    this.goals = new Goals(this.home);
    this.contracts = new Contracts(this.home, this.zooId);
    this.reserves = new Reserves(this.credentials, this.home);
    this.proposals = new Proposals(this.credentials, this.zooId, this.home);
    this.ceremonies = new Ceremonies(this.home);
    announceMilestones(this);
    this.presence = new Presence(this.home.link);
    this.home.onEvent((event) => {
      // The lab shows its own egg.
      const toast = event.type !== "animal_obtained" && !isCelebrated(event) && toastOf(event);
      if (toast) this.toasts.show(toast);
    });
    effect(() => {
      const isGone = this.panel.value?.kind === "animal" && !this.selected.value;
      if (isGone) this.panel.value = undefined;
      if (!this.home.zoo.value?.animals[this.movingId.value ?? ""]) this.movingId.value = undefined;
    });
    effect(() => {
      // The dock has room for an offer or for an animal, and the animal may leave meanwhile.
      const animal = this.home.zoo.value?.animals[this.shipping.shipment.value?.animalId ?? ""];
      if (!animal || this.hand.lot.value) this.shipping.prepare(undefined);
    });
    effect(() => {
      if (this.visit.value?.link.status.value !== "refused") return;
      untracked(() => {
        this.showMap();
        this.toasts.show({ level: "warning", icon: "map", text: t("visit.gone") });
      });
    });
  }

  /** Opens a panel where it belongs. Contracts belong both in the zoo and on the map. */
  show(panel: Panel): void {
    const entry = entryOf(panel);
    if (entry === "map" || (entry === "contracts" && this.isOut.value)) this.showMap(panel);
    else this.showHome(panel);
  }

  /** Opens it over the panel that is open, wherever the player is. */
  showDetail(detail: Detail): void {
    this.panel.value = { ...detail, from: this.panel.value };
  }

  showHome(panel?: Panel): void {
    this.goTo({ panel });
  }

  showAnimal(animalId: string): void {
    this.showHome({ kind: "animal", animalId });
  }

  showMap(panel?: Panel): void {
    const { credentials } = this;
    const map = this.map.value ?? new Link({ credentials, seat: { room: "world" }, schema: WorldState });
    this.goTo({ map, panel });
  }

  /** Goes to its seller on the map, with the offer in hand. */
  showOffer(lot: Lot): void {
    batch(() => {
      // Taking it up again would cost the hold.
      if (this.hand.offerId.value === lot.offer.id) this.panel.value = undefined;
      else this.showMap();
      this.hand.take(lot);
      this.sought.value = lot.seller;
    });
  }

  /** Goes to the map, with the animal beside the truck. */
  showShipment(shipment: Shipment): void {
    batch(() => {
      this.showMap();
      this.shipping.prepare(shipment);
      // On a phone it would hide the road.
      this.toasts.dismissGoodNews();
    });
  }

  showMatch(match: Match): void {
    this.showShipment(this.contracts.shipmentOf(match));
  }

  showMates(animalId: string): void {
    this.search.value = { sort: this.search.value.sort, mate_for: animalId };
    this.showMap({ kind: "market" });
  }

  showStudbook(lookup: Lookup): void {
    this.lookup.value = lookup;
    this.showMap({ kind: "studbook" });
  }

  showOnMap(place: Point): void {
    batch(() => {
      this.showMap();
      this.sought.value = place;
    });
  }

  showZoo(zooId: string): void {
    this.goTo(zooId === this.zooId ? {} : { visit: new ZooFeed(this.credentials, zooId) });
  }

  showReserve(reserve: ReserveJson): void {
    this.goTo({ reserveVisit: new ReserveVisit(this.credentials, this.reserves, reserve) });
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
      this.doubt.value?.settle(false);
      this.hand.letGo();
      this.reserveVisit.value?.choose(undefined);
      this.shipping.prepare(undefined);
      this.worksite.take(undefined);
    });
  }

  /** Says whether it was done. A refusal is shown to the player. */
  act(intention: Intention): Promise<boolean> {
    return this.actInTurn([intention]);
  }

  /** Stops at the first refusal. The player is asked first if they would mix enemies. */
  async actInTurn(intentions: readonly Intention[]): Promise<boolean> {
    const estate = this.home.estate.peek();
    const mixing = estate && mixingBy(intentions, estate);
    if (mixing && !(await this.ask(mixing))) return false;
    const forget = this.foretellCare(intentions);
    const reply = await this.outbox.sendInTurn(intentions);
    forget?.();
    if (!reply.ok) this.showRefusal(reply.code);
    return reply.ok;
  }

  private ask(mixing: Mixing): Promise<boolean> {
    this.doubt.value?.settle(false);
    return new Promise((answer) => {
      const settle = (goesAhead: boolean): void => {
        this.doubt.value = undefined;
        answer(goesAhead);
      };
      this.doubt.value = { mixing, settle };
    });
  }

  /** Care is celebrated without waiting for the answer: only the first, as the coins may not stretch to the rest. */
  private foretellCare([first]: readonly Intention[]): (() => void) | undefined {
    const estate = this.home.link.status.peek() === "open" ? this.home.estate.peek() : undefined;
    const foreseen = first && estate && foreseenCare(first, estate);
    return foreseen && this.home.foretell(foreseen);
  }

  showRefusal(code: RefusalCode): void {
    this.toasts.show({ level: "warning", icon: "alert", text: t(`refusal.${code}`) });
  }

  private showSetback(setback: Setback): void {
    const text = setback === "too_old" ? t("link.tooOld") : t("link.refused", { why: t(`refusal.${setback}`) });
    this.toasts.show({ level: "alert", icon: "alert", text });
  }

  /** Whether a command like this one still waits for its answer. */
  isPending(like: Partial<Intention>): boolean {
    const wanted = Object.entries(like);
    return this.outbox.pending.value.some((command) =>
      wanted.every(([key, value]) => Reflect.get(command, key) === value),
    );
  }

  close(): void {
    this.goTo({});
    this.home.link.close();
  }

  private goTo({ map, visit, reserveVisit, panel }: Place): void {
    batch(() => {
      if (map !== this.map.value) this.map.value?.close();
      this.visit.value?.link.close();
      this.map.value = map;
      this.visit.value = visit;
      this.reserveVisit.value?.close();
      this.reserveVisit.value = reserveVisit;
      this.putDown();
      this.panel.value = panel;
    });
  }
}
