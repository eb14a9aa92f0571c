import { PushCancellation, PushKey, PushRequest } from "@builazoo/shared/protocol/push";
import { Done } from "@builazoo/shared/protocol/requests";
import { readPushKeys } from "../push/keys.ts";
import { subscribe, unsubscribe } from "../push/subscriptions.ts";
import { changeOwnRows } from "./own-zoo.ts";
import { type Route, route } from "./routes.ts";

// None of these calls a push service.

export const PUSH_ROUTES: readonly Route[] = [
  route(
    {
      name: "readPushKey",
      summary: "The key with which a browser subscribes to push notices",
      method: "get",
      url: "/push/key",
      access: "player",
      answer: PushKey,
    },
    async ({ zoos, settings }) => ({
      public_key: settings.PUSH_NOTICES ? (await readPushKeys(zoos.context.db.sql)).publicKey : null,
    }),
  ),
  route(
    {
      name: "subscribeToPushes",
      summary: "Has a browser told of news while you are away, for as long as this token is valid",
      method: "put",
      url: "/push/subscription",
      access: "player",
      body: PushRequest,
      answer: Done,
    },
    async (call) => {
      await changeOwnRows(call, (tx) => subscribe(tx, call, call.body));
      return { ok: true } as const;
    },
  ),
  route(
    {
      name: "unsubscribeFromPushes",
      summary: "Ends that",
      method: "delete",
      url: "/push/subscription",
      access: "player",
      admitsBanned: true,
      body: PushCancellation,
      answer: Done,
    },
    async ({ zoos, zooId, body }) => {
      await unsubscribe(zoos.context.db.sql, zooId, body.endpoint);
      return { ok: true } as const;
    },
  ),
];
