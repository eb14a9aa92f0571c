import { NoticePage } from "@builazoo/shared/protocol/notices";
import { NoticesQuery } from "@builazoo/shared/protocol/queries";
import { browseNotices } from "../notices/history.ts";
import { CATCH_UP } from "../zoos/calls.ts";
import { letMapShowFirst } from "./head-start.ts";
import { type Route, route } from "./routes.ts";

export const NOTICE_ROUTES: readonly Route[] = [
  route(
    {
      name: "listNotices",
      summary: "Your news and your history, newest first. Listing them marks none as read",
      method: "get",
      url: "/notices",
      access: "player",
      query: NoticesQuery,
      answer: NoticePage,
    },
    async (call) => {
      const { zoos, reads, zooId, query } = call;
      await zoos.ask(zooId, CATCH_UP);
      const page = await reads.search(zooId, (sql) => browseNotices(sql, zooId, query));
      const listings = page.notices.flatMap(({ type, tick }) =>
        type === "variant_listed" ? { pricedTick: tick } : [],
      );
      await letMapShowFirst(call, listings);
      return page;
    },
  ),
];
