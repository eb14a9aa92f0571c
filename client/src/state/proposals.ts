import type { ProposalJson } from "@builazoo/shared/protocol/proposals";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Credentials } from "../net/api.ts";
import { fetchProposals } from "../net/dealing.ts";
import type { ZooFeed } from "./zoo-feed.ts";

/** The player's open proposals. They are fetched anew whenever one may have come or gone. */
export class Proposals {
  /** Undefined until they are first fetched. */
  readonly open = signal<readonly ProposalJson[] | undefined>(undefined);
  /** For the player's answer. */
  readonly waiting: ReadonlySignal<readonly ProposalJson[]>;
  /** Counts the changes, for the screens that show one. */
  readonly revision = signal(0);

  constructor(credentials: Credentials, zooId: string, home: ZooFeed) {
    this.waiting = computed(() => this.open.value?.filter(({ to_zoo_id }) => to_zoo_id === zooId) ?? []);
    home.onEvent(({ type }) => type.startsWith("proposal_") && this.refresh());
    computed(() => home.link.status.value === "open").subscribe((isOpen) => isOpen && this.refresh());
    this.revision.subscribe((revision) => {
      if (revision === 0) return;
      // A failure is mended by the next change, or the next connection.
      fetchProposals(credentials).then(
        (open) => {
          if (revision === this.revision.peek()) this.open.value = open;
        },
        () => {},
      );
    });
  }

  refresh(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}
