import { PushRequest } from "@builazoo/shared/protocol/push";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { gameAddress } from "../browser/page-address.ts";
import { canHaveServiceWorker, startServiceWorker } from "../browser/service-worker.ts";
import { language } from "../i18n/language.ts";
import { cancelSubscription, fetchPushKey, sendSubscription } from "../net/push.ts";
import { pushedZooId } from "./push-choice.ts";

/** On iOS, only the installed app can. */
export const canPush = canHaveServiceWorker && "PushManager" in window && "Notification" in window;

export type PushObstacle = "blocked" | "hostOff" | "unknownService";

let lastChange: Promise<unknown> = Promise.resolve();

/** One at a time, so that a slow renewal cannot undo a turning off. */
function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = lastChange.then(change, change);
  lastChange = result;
  return result;
}

/** It must be called by the tap itself, or the browser will not ask the player. */
export async function turnPushOn(guest: Guest): Promise<PushObstacle | undefined> {
  if ((await Notification.requestPermission()) !== "granted") return "blocked";
  return inTurn(() => subscribe(guest));
}

export function turnPushOff(guest: Guest): Promise<void> {
  return inTurn(() => unsubscribe(guest));
}

/** Tells the server of a new language, session or endpoint. A browser that has left the zoo stops hearing of it. */
export function renewPush(guest: Guest | undefined): Promise<void> {
  return inTurn(async () => {
    if (!canPush) return;
    const isWanted = guest?.zoo_id === pushedZooId.current.peek() && Notification.permission === "granted";
    await (guest && isWanted ? subscribe(guest) : unsubscribe(guest));
  });
}

/** Either of the browser and the server is enough to end it, so it fails only if both do. */
async function unsubscribe(guest: Guest | undefined): Promise<void> {
  const subscription = await (await startServiceWorker()).pushManager.getSubscription();
  if (subscription) {
    const onServer = guest ? [cancelSubscription({ origin: gameAddress, ...guest }, subscription.endpoint)] : [];
    await Promise.any([subscription.unsubscribe(), ...onServer]);
  }
  pushedZooId.clear();
}

async function subscribe({ token, zoo_id }: Guest): Promise<PushObstacle | undefined> {
  const credentials = { origin: gameAddress, token };
  const [{ public_key }, { pushManager }] = await Promise.all([fetchPushKey(credentials), startServiceWorker()]);
  if (public_key === null) return "hostOff";
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    if (error.name !== "InvalidStateError") throw error;
    // It has one under the key of an earlier world at this address.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });

  const { endpoint, keys } = subscription.toJSON();
  const request = PushRequest.safeParse({ endpoint, keys, language: language.peek(), site: location.hostname });
  if (!request.success) {
    await subscription.unsubscribe();
    return "unknownService";
  }
  await sendSubscription(credentials, request.data);
  pushedZooId.set(zoo_id);
  return undefined;
}
