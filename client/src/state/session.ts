import type { Resumption } from "@builazoo/shared/protocol/accounts";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { batch, computed, signal } from "@preact/signals";
import { gameAddress } from "../browser/page-address.ts";
import { resumeSession } from "../net/accounts.ts";
import { pauseAfter } from "../net/pause.ts";
import { account, ending, enterZoo, leaveZoo, noteLogin } from "./account.ts";

const unanswered = signal(0);
export const isAwaitingSession = computed((): boolean => unanswered.value > 0);

/**
 * Asks the server what has become of this browser's zoo. That renews the cookie, brings the zoo back from it when the
 * page's own storage was erased, and tells why a token was refused.
 */
export async function resume(): Promise<void> {
  const remembered = account.current.peek();
  unanswered.value = unanswered.peek() + 1;
  const answer = await untilAnswered(remembered);
  batch(() => {
    if (answer) adopt(answer, remembered);
    unanswered.value--;
  });
}

/** Undefined if the browser has meanwhile entered or left a zoo. */
async function untilAnswered(remembered: Guest | undefined): Promise<Resumption | undefined> {
  const isCurrent = (): boolean => account.current.peek()?.token === remembered?.token;
  for (let failures = 0; isCurrent(); failures++) {
    const answer = await resumeSession(gameAddress, remembered).catch(() => undefined);
    if (answer && isCurrent()) return answer;
    if (!answer) await pauseAfter(failures);
  }
  return undefined;
}

/** Any other ending keeps the token: the host may only have started the server on the wrong database. */
function adopt({ session, ended }: Resumption, remembered: Guest | undefined): void {
  if (ended === "deleted") leaveZoo("deleted");
  else if (!session) ending.value = ended ?? undefined;
  else if (session.token === remembered?.token) noteLogin(session.zoo_id, session.login);
  else enterZoo(session, session.login);
}
