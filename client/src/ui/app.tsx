import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { gameAddress } from "../browser/page-address.ts";
import { checkRelease, isOfflineCopy } from "../browser/release.ts";
import { account, ending, hasSignedOut } from "../state/account.ts";
import { Game } from "../state/game.ts";
import { followNoticeTaps, keepPushRenewed } from "../state/push-following.ts";
import { isAwaitingSession, resume } from "../state/session.ts";
import { unkeptKey } from "../state/spare-key.ts";
import { remindToSecure } from "./account/reminder.ts";
import { SpareKeyPage } from "./account/spare-key-page.tsx";
import { Curtain } from "./curtain.tsx";
import { GameContext } from "./game-context.ts";
import { GameScreen } from "./game-screen.tsx";
import { OfflinePage } from "./offline-page.tsx";
import { type Absence, Welcome } from "./welcome.tsx";

const game = signal<Game>();

/** Why this browser is not in the zoo that it had. */
const absence = computed((): Absence | undefined => {
  const link = game.value?.home.link;
  if (!link) return ending.value ?? (hasSignedOut.value && "signed_out");
  if (link.status.value !== "refused") return undefined;
  return ending.value ?? (link.refusal === "banned" ? "banned" : "unknown");
});

effect(() => {
  const guest = isOfflineCopy ? undefined : account.current.value;
  const opened = guest && untracked(() => new Game(gameAddress, guest));
  const stops = opened ? [remindToSecure(opened), followLink(opened), untracked(() => followNoticeTaps(opened))] : [];
  game.value = opened;
  return () => {
    for (const stop of stops) stop();
    opened?.close();
  };
});
if (!isOfflineCopy && !account.current.peek()) void resume();
if (!isOfflineCopy) keepPushRenewed();

/** An upgrade cuts the link, and so does whatever ends or changes a session. Returns what stops the watching. */
function followLink({ home: { link } }: Game): () => void {
  let wasLost = false;
  return link.status.subscribe((status) => {
    wasLost ||= status === "lost";
    if (status !== "open" && status !== "refused") return;
    void resume();
    if (wasLost) void checkRelease();
  });
}

export function App(): JSX.Element {
  if (isOfflineCopy) return <OfflinePage />;
  const spareKey = unkeptKey.current.value;
  if (spareKey) return <SpareKeyPage {...spareKey} />;
  const isPlaying = game.value !== undefined && absence.value === undefined;
  // A zoo opened before the answer would take the place of the one in the cookie.
  if (!isPlaying && isAwaitingSession.value) return <Curtain hasFailed={false} />;
  if (!game.value) return <Welcome absence={absence.value} />;
  return (
    <GameContext.Provider value={game.value} key={game.value.credentials.token}>
      {isPlaying ? <GameScreen /> : <Welcome absence={absence.value} />}
    </GameContext.Provider>
  );
}
