import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { account } from "../state/account.ts";
import { Game } from "../state/game.ts";
import { GameContext } from "./game-context.ts";
import { GameScreen } from "./game-screen.tsx";
import { Welcome } from "./welcome.tsx";

const game = signal<Game>();
/** The token is kept even so: the host may only have started the server on the wrong database. */
const isUnknown = computed((): boolean => game.value?.home.link.status.value === "refused");

effect(() => {
  const guest = account.current.value;
  const opened = guest && untracked(() => new Game(location.origin, guest));
  game.value = opened;
  return () => opened?.close();
});

export function App(): JSX.Element {
  if (!game.value || isUnknown.value) return <Welcome isUnknown={isUnknown.value} onOpened={account.set} />;
  return (
    <GameContext.Provider value={game.value} key={account.current.value?.zoo_id}>
      <GameScreen />
    </GameContext.Provider>
  );
}
