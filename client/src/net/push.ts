import { PushKey, type PushRequest } from "@builazoo/shared/protocol/push";
import { Done } from "@builazoo/shared/protocol/requests";
import { ask, type Credentials } from "./api.ts";

const SUBSCRIPTION = "/api/push/subscription";

export function fetchPushKey(credentials: Credentials): Promise<PushKey> {
  return ask(credentials, "/api/push/key", PushKey);
}

export async function sendSubscription(credentials: Credentials, request: PushRequest): Promise<void> {
  await ask(credentials, SUBSCRIPTION, Done, { method: "PUT", body: JSON.stringify(request) });
}

export async function cancelSubscription(credentials: Credentials, endpoint: string): Promise<void> {
  await ask(credentials, SUBSCRIPTION, Done, { method: "DELETE", body: JSON.stringify({ endpoint }) });
}
