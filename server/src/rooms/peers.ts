import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { CallMessage, CallResult } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";

/** After this, the sender looks again at who holds the zoo. With a 10-second lease, a dead holder costs 13 at most. */
const PATIENCE_MS = 2500;

function channelOf(holder: string): string {
  return `builazoo:calls:${holder}`;
}

/** Has calls travel between this process and the others, through Colyseus's presence. */
export async function joinPeers(zoos: Zoos): Promise<void> {
  const { presence } = matchMaker;
  await subscribeIPC(presence, channelOf(zoos.holder), (_method, [message]) => {
    const sent = CallMessage.safeParse(message).data;
    return sent ? zoos.receive(sent) : refuse("invalid_request");
  });

  zoos.sendCall = async (holder, sent) => {
    const asking = requestFromIPC(presence, channelOf(holder), "call", [sent], PATIENCE_MS).catch(() => undefined);
    // Its own timer starts only once Redis has answered, which it may never do.
    const patience = new AbortController();
    const givingUp = sleep(PATIENCE_MS, undefined, { signal: patience.signal }).catch(() => undefined);
    return CallResult.safeParse(await Promise.race([asking, givingUp]).finally(() => patience.abort())).data;
  };
}
