import type { ProposalJson } from "@builazoo/shared/protocol/proposals";
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Credentials } from "../net/api.ts";
import { fetchProposals } from "../net/dealing.ts";
import { Polled } from "../net/polled.ts";
import type { ZooFeed } from "./zoo-feed.ts";

/** The player's open proposals. No event says that a received one has been withdrawn, so what shows those watches them. */
export class Proposals {
  readonly open: Polled<readonly ProposalJson[]>;
  /** For the player's answer. */
  readonly waiting: ReadonlySignal<readonly ProposalJson[]>;

  constructor(credentials: Credentials, zooId: string, home: ZooFeed) {
    this.open = new Polled(() => fetchProposals(credentials));
    this.waiting = computed(() => this.open.answer.value?.filter(({ to_zoo_id }) => to_zoo_id === zooId) ?? []);
    home.onEvent(({ type }) => type.startsWith("proposal_") && this.open.askNow());
    computed(() => home.link.status.value === "open").subscribe((isOpen) => isOpen && this.open.askNow());
  }
}
