import { Friends, GuestBook, Headlines, Signature } from "@builazoo/shared/protocol/friends";
import { Done } from "@builazoo/shared/protocol/requests";
import { readGuestBook, signGuestBook } from "../friends/guest-book.ts";
import { reportName } from "../friends/name-reports.ts";
import { addTie, readFriends, removeTie, type TieKind } from "../friends/ties.ts";
import { readHeadlines } from "../map/headlines.ts";
import { letMapShowFirst } from "./head-start.ts";
import { changeOwnRows } from "./own-zoo.ts";
import { ById, type Call, type Route, route } from "./routes.ts";

async function friendsOf(call: Call): Promise<Friends> {
  const friends = await readFriends(call.zoos.context.db.sql, call.zooId);
  const offers = friends.followed.flatMap((friend) => friend.offers.map(({ tick }) => ({ pricedTick: tick })));
  await letMapShowFirst(call, offers);
  return friends;
}

function tieRoutes(kind: TieKind, summary: string): Route[] {
  const contract = { url: `/zoos/:id/${kind}`, access: "player", path: ById, answer: Friends } as const;
  return [
    route({ ...contract, name: `${kind}Zoo`, summary, method: "put" }, async (call) => {
      await changeOwnRows(call, (tx) => addTie(tx, call.zooId, call.path.id, kind));
      return friendsOf(call);
    }),
    route({ ...contract, name: `un${kind}Zoo`, summary: "Ends that", method: "delete" }, async (call) => {
      await removeTie(call.zoos.context.db.sql, call.zooId, call.path.id, kind);
      return friendsOf(call);
    }),
  ];
}

export const FRIEND_ROUTES: readonly Route[] = [
  route(
    {
      name: "listFriends",
      summary: "The zoos that you follow, with their latest offers and births, and those that you block",
      method: "get",
      url: "/friends",
      access: "player",
      answer: Friends,
    },
    friendsOf,
  ),
  ...tieRoutes("follow", "Follows a zoo, which is not told"),
  ...tieRoutes("block", "Keeps a zoo's proposals, reserved offers and signatures from you, and your studs from it"),
  route(
    {
      name: "readGuestBook",
      summary: "A zoo's latest guests, and what they said",
      method: "get",
      url: "/zoos/:id/guest-book",
      access: "player",
      path: ById,
      answer: GuestBook,
    },
    ({ zoos, zooId, path }) => readGuestBook(zoos.context.db.sql, path.id, zooId),
  ),
  route(
    {
      name: "signGuestBook",
      summary: "Leaves a stamp or a set phrase in a zoo's guest book, once a day",
      method: "post",
      url: "/zoos/:id/guest-book",
      access: "player",
      path: ById,
      body: Signature,
      answer: GuestBook,
    },
    (call) =>
      changeOwnRows(call, async (tx) => {
        const { zoos, zooId, path, body } = call;
        await signGuestBook(tx, { zooId, tick: zoos.context.world.clock.now() }, path.id, body.phrase);
        return readGuestBook(tx, path.id, zooId);
      }),
  ),
  route(
    {
      name: "reportName",
      summary: "Puts a zoo's name on the admins' queue",
      method: "put",
      url: "/zoos/:id/report",
      access: "player",
      path: ById,
      answer: Done,
    },
    async (call) => {
      await changeOwnRows(call, (tx) => reportName(tx, call.zooId, call.path.id));
      return { ok: true as const };
    },
  ),
  route(
    {
      name: "readHeadlines",
      summary: "The world's latest sales, first-ever variants and auctions",
      method: "get",
      url: "/headlines",
      access: "player",
      answer: Headlines,
    },
    ({ reads, zooId }) => reads.search(zooId, readHeadlines),
  ),
];
