import { TOPIC_NAMES } from "@builazoo/shared/protocol/notices";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchNotices } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { NoticeRow } from "./notice-row.tsx";

const FILTERS = ["all", ...TOPIC_NAMES] as const;
type Filter = (typeof FILTERS)[number];

/** All that the player has been told, newest first. What comes while it is open waits behind a button, so no row moves. */
export function NewsSheet(): JSX.Element {
  const game = useGame();
  const [filter, setFilter] = useState<Filter>("all");
  const topic = filter === "all" ? undefined : filter;
  const answer = useAnswer(filter, () => fetchNotices(game.credentials, topic));
  const page = answer.value;
  const unread = game.home.unreadNotices.value;

  useLayoutEffect(() => {
    const newest = page?.items[0];
    if (newest && !topic && unread > 0) void game.act({ type: "read_notices", up_to: newest.id });
  }, [page]);

  function showNew(): void {
    setFilter("all");
    answer.askAgain();
  }

  const hasNew = page !== undefined && unread > 0 && !game.isPending({ type: "read_notices" });
  const header = (
    <>
      <h2>{t("notices.title")}</h2>
      {hasNew && <Button label={t("notices.showNew", { count: unread })} tone="primary" onClick={showNew} />}
    </>
  );
  return (
    <Sheet title={t("notices.title")} header={header} isFull>
      <Tabs names={FILTERS} current={filter} textOf={(name) => t(`notices.${name}`)} onChoose={setFilter} />
      {!page && <Awaiting answer={answer} text={t("notices.loading")} />}
      {page?.items.length === 0 && <p>{t(`notices.none.${filter}`)}</p>}
      {page && (
        <PagedList
          first={page}
          fetchPage={(cursor) => fetchNotices(game.credentials, topic, cursor)}
          show={(notice) => <NoticeRow notice={notice} />}
        />
      )}
    </Sheet>
  );
}
