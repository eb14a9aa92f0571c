import { computed } from "@preact/signals";
import type { Notices } from "./notices.ts";
import { noticeOf } from "./stories.ts";
import type { ZooFeed } from "./zoo-feed.ts";

/** Tells the player what happens in their zoo. What a toast fails to tell stays unread on the server. */
export class News {
  readonly unread = computed((): number => this.home.zoo.value?.office?.unread_notices ?? 0);

  constructor(
    _credentials: unknown,
    private readonly home: ZooFeed,
    notices: Notices,
  ) {
    home.onEvent((event) => {
      // The lab shows its own egg.
      const notice = event.type !== "animal_obtained" && noticeOf(event);
      if (notice) notices.show(notice);
    });
  }
}
