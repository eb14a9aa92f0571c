import type { PushMessage } from "@builazoo/shared/protocol/push";
// Not the whole of zod, which would make this worker ten times as large.
import * as z from "zod/mini";
import { isGamePage } from "./caching.ts";

declare const self: ServiceWorkerGlobalScope;

const Message = z.object({ title: z.string(), body: z.string(), lang: z.enum(["en", "fr"]) });

export function showNotice(payload: unknown): Promise<void> {
  const { title, ...options }: PushMessage = Message.parse(payload);
  return self.registration.showNotification(title, {
    ...options,
    icon: "icons/any-192.png",
    badge: "icons/badge-96.png",
  });
}

/** A page that is open already is asked to show the news, since reloading it could lose what it shows. */
export async function openNews(): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const game = windows.find(({ url }) => isGamePage(url));
  game?.postMessage("news");
  await (game ? game.focus() : self.clients.openWindow("./?news"));
}
