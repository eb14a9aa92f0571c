import { NoticePage } from "@builazoo/shared/protocol/notices";
import { NoticesQuery } from "@builazoo/shared/protocol/queries";
import { browseNotices } from "../notices/history.ts";
import { CATCH_UP } from "../zoos/calls.ts";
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
    async ({ zoos, zooId, query }) => {
      await zoos.ask(zooId, CATCH_UP);
      return browseNotices(zoos.context.db.sql, zooId, query);
    },
  ),
];
