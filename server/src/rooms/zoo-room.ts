import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { ZooState } from "@builazoo/shared/protocol/synced";
import { type Client, CloseCode } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { logFailure } from "../host/log.ts";
import type { Zoo } from "../sim/zoo.ts";
import { logUnlessClosed } from "../zoos/failures.ts";
import type { OpenZoo, Watcher } from "../zoos/open-zoo.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { GuardedRoom, type Guards } from "./guarded-room.ts";
import { ZooProjector } from "./project-zoo.ts";
import { holderOf, type SeatHolder } from "./seating.ts";

const DONE = { ok: true } as const;

export interface ZooRoomOptions {
  readonly zoo: OpenZoo;
  readonly zoos: Zoos;
  readonly guards: Guards;
  /** Called as soon as the room can take no more seats. */
  readonly onClosing: () => void;
}

/** Shows one zoo to whoever looks, and passes its owner's commands on. It holds no rules and no truth. */
export class ZooRoom extends GuardedRoom<ZooState> implements Watcher {
  override state = new ZooState();
  private readonly projector = new ZooProjector(this.state);
  protected override readonly tables = this.projector.tables;
  /** By seat, of which each page has its own. */
  private readonly hiddenPages = new WeakSet<SeatHolder>();
  private options: ZooRoomOptions | undefined;

  override onCreate(options: ZooRoomOptions): void {
    this.options = options;
    const { zoos, guards } = options;
    const { id, x, y } = options.zoo.identity;
    const { world, rules } = zoos.context;
    this.state.assign({ zoo_id: id, map_x: x, map_y: y, time_scale: world.clock.scale });
    this.state.has_clashes = rules.clashes;

    const ownerOnly =
      (act: (holder: SeatHolder, message: unknown) => Promise<Reply>) =>
      async (holder: SeatHolder, message: unknown): Promise<Reply> =>
        holder.zooId === id ? act(holder, message) : refuse("not_owner");
    this.serve(guards, {
      command: ownerOnly((page, message) => {
        this.hiddenPages.delete(page);
        return zoos.submit(id, message);
      }),
      touch: ownerOnly((page) => {
        this.hiddenPages.delete(page);
        return zoos.use(id, (zoo) => zoo.touch()).then(() => DONE);
      }),
      away: ownerOnly((page) => {
        this.hiddenPages.add(page);
        // By the same path as a command, so that it cannot overtake one, which would count as a later sign of life.
        return zoos.use(id, () => this.leaveUnlessSeen()).then(() => DONE);
      }),
    });
  }

  override onJoin(client: Client): void {
    super.onJoin(client);
    if (!this.isOwner(client)) return;
    client.view = new StateView();
    client.view.add(this.state.office);
  }

  /** A view that is not disposed of keeps the whole state alive, in a registry of the library's. */
  override onLeave(client: Client): void {
    super.onLeave(client);
    client.view?.dispose();
    if (!this.isOwner(client)) return;
    // The page's last commands come first, since each would count as a sign of life.
    this.allAnswered()
      .then(() => this.leaveUnlessSeen(client))
      .catch(logUnlessClosed);
  }

  override onDispose(): void {
    this.options?.onClosing();
    this.options?.zoo.unwatch(this);
  }

  zooChanged(zoo: Zoo, events: readonly ZooEvent[]): void {
    if (this.options) this.state.name = this.options.zoo.identity.name;
    this.projector.show(zoo, events.length > 0);
    this.broadcastPatch();
    if (events.length === 0) return;
    for (const client of this.clients) {
      if (this.isOwner(client)) client.send("events", events);
    }
  }

  zooClosed(): void {
    this.options?.onClosing();
    this.closeAfterReplies(CloseCode.SERVER_SHUTDOWN).catch((error: unknown) =>
      logFailure(error, "Closing a room failed"),
    );
  }

  /** The owner is away once none of their pages shows the zoo. */
  private async leaveUnlessSeen(closed?: Client): Promise<void> {
    const showsZoo = (client: Client): boolean =>
      client !== closed && this.isOwner(client) && !this.hiddenPages.has(holderOf(client));
    if (!this.clients.some(showsZoo)) await this.options?.zoo.leave();
  }

  private isOwner(client: Client): boolean {
    return holderOf(client).zooId === this.state.zoo_id;
  }
}
