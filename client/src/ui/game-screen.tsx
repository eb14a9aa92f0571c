import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language.ts";
import type { Stage } from "../stage/stage.ts";
import type { Game } from "../state/game.ts";
import { WorksBar } from "./build/works-bar.tsx";
import { CameraButtons } from "./camera-buttons.tsx";
import { Coach } from "./coach.tsx";
import { useGame } from "./game-context.ts";
import { MapLayer } from "./map/map-layer.tsx";
import { Menu } from "./menu.tsx";
import { Messages } from "./messages.tsx";
import { OpenPanel } from "./panels/open-panel.tsx";
import { TopBar } from "./top-bar.tsx";

export function GameScreen(): JSX.Element {
  const game = useGame();
  const host = useRef<HTMLDivElement>(null);
  const stage = useSignal<Stage>();
  const cannotDraw = useSignal(false);
  const hasZoo = useComputed(() => game.home.zoo.value !== undefined);

  useEffect(() => listenToPlayer(game), [game]);
  useEffect(() => {
    // PixiJS is most of the download, so the welcome page does without it.
    const opening = import("../stage/stage.ts").then(async ({ Stage }) => {
      if (host.current) stage.value = await Stage.open(host.current, game);
    });
    const opened = opening.catch((error: unknown) => {
      console.error(error);
      cannotDraw.value = true;
    });
    return () => void opened.then(() => stage.value?.close());
  }, [game]);

  return (
    <main class={game.panel.value || game.showsReport.value ? "game has-panel" : "game"}>
      <div class="stage" ref={host} />
      {stage.value && hasZoo.value ? (
        <>
          {game.map.value ? <MapLayer map={game.map.value} stage={stage.value} /> : <Coach />}
          {game.worksite.tool.value && <WorksBar tool={game.worksite.tool.value} />}
          <TopBar />
          <CameraButtons stage={stage.value} />
          <OpenPanel />
          <Menu />
        </>
      ) : (
        <p class="curtain">{t(cannotDraw.value ? "link.noCanvas" : "link.connecting")}</p>
      )}
      <Messages />
    </main>
  );
}

/** Returns what stops the listening. */
function listenToPlayer(game: Game): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => game.noteActivity(), options);
  }
  addEventListener("keydown", (event) => event.key === "Escape" && game.putDown(), options);
  return () => listening.abort();
}
