import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { account, hasSignedOut, login } from "../state/account.ts";
import { Game } from "../state/game.ts";
import { remindToSecure } from "./account/reminder.ts";
import { GameContext } from "./game-context.ts";
import { GameScreen } from "./game-screen.tsx";
import { type Absence, Welcome } from "./welcome.tsx";

const game = signal<Game>();

/** A refused token is kept: the host may lift a ban, or may only have started the server on the wrong database. */
const absence = computed((): Absence | undefined => {
  const link = game.value?.home.link;
  if (!link) return hasSignedOut.value && "signedOut";
  if (link.status.value !== "refused") return undefined;
  if (link.refusal === "banned") return "banned";
  return login.value === undefined ? "unknown" : "signedOut";
});

effect(() => {
  const guest = account.current.value;
  const opened = guest && untracked(() => new Game(location.origin, guest));
  const stopReminding = opened && remindToSecure(opened);
  game.value = opened;
  return () => {
    stopReminding?.();
    opened?.close();
  };
});

export function App(): JSX.Element {
  if (!game.value || absence.value) return <Welcome absence={absence.value} />;
  return (
    <GameContext.Provider value={game.value} key={game.value.credentials.token}>
      <GameScreen />
    </GameContext.Provider>
  );
}
