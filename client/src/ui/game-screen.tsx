import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { playSoundtrack } from "../audio/soundtrack.ts";
import type { Stage } from "../scenes/stage.ts";
import { followBackButton } from "../state/back-button.ts";
import type { Game } from "../state/game.ts";
import { takeLink } from "../state/links.ts";
import { undoStroke } from "./build/undo.ts";
import { CameraButtons } from "./camera-buttons.tsx";
import { Coach } from "./coach.tsx";
import { Curtain } from "./curtain.tsx";
import { useGame } from "./game-context.ts";
import { Menu } from "./menu.tsx";
import { Messages } from "./messages.tsx";
import { fetchLateScreens, lazily } from "./parts/lazily.tsx";
import { CeremonyLayer } from "./renown/ceremony.tsx";
import { MixWarning } from "./tempers/mix-warning.tsx";
import { TopBar } from "./top-bar.tsx";

const OpenPanel = lazily(async () => (await import("./opened-screens.ts")).OpenPanel);
const MapLayer = lazily(async () => (await import("./opened-screens.ts")).MapLayer);
const WorksBar = lazily(async () => (await import("./opened-screens.ts")).WorksBar);
const MoveBar = lazily(async () => (await import("./opened-screens.ts")).MoveBar);

export function GameScreen(): JSX.Element {
  const game = useGame();
  const host = useRef<HTMLDivElement>(null);
  const stage = useSignal<Stage>();
  const cannotDraw = useSignal(false);
  const hasZoo = useComputed(() => game.home.zoo.value !== undefined);

  useEffect(() => listenToPlayer(game), [game]);
  useEffect(() => {
    // Not before the zoo has opened: the player may yet have to name a new one, or to reload.
    if (!hasZoo.value) return;
    const [offerId, zooId] = [takeLink("offer"), takeLink("zoo")];
    if (offerId !== undefined) game.showHome({ kind: "offer", offerId });
    else if (zooId !== undefined) game.showHome({ kind: "zoo", zooId });
  }, [game, hasZoo.value]);
  useEffect(() => followBackButton(game), [game]);
  useEffect(() => playSoundtrack(game), [game]);
  useEffect(() => {
    // PixiJS is most of the download, so the welcome page does without it.
    const opening = import("../scenes/stage.ts").then(async ({ Stage }) => {
      if (host.current) stage.value = await Stage.open(host.current, game);
    });
    const opened = opening.catch((error: unknown) => {
      console.error(error);
      cannotDraw.value = true;
    });
    return () => void opened.then(() => stage.value?.close());
  }, [game]);

  const hasPanel = game.panel.value !== undefined || game.showsReport.value;
  return (
    <main class={hasPanel ? "game has-panel" : "game"} data-panel={game.panel.value?.kind}>
      <div class="stage" ref={host} />
      {stage.value && hasZoo.value ? (
        <>
          <TopBar />
          <Menu />
          {hasPanel && <OpenPanel />}
          {game.map.value ? <MapLayer map={game.map.value} stage={stage.value} /> : <Coach />}
          {game.worksite.tool.value && <WorksBar tool={game.worksite.tool.value} />}
          {game.movingId.value && <InHand animalId={game.movingId.value} />}
          <MixWarning />
          <CeremonyLayer />
          <CameraButtons stage={stage.value} />
        </>
      ) : (
        <Curtain hasFailed={cannotDraw.value} />
      )}
      <Messages />
    </main>
  );
}

function InHand({ animalId }: { readonly animalId: string }): JSX.Element | null {
  const estate = useGame().home.estate.value;
  const animal = estate?.zoo.animals[animalId];
  return estate && animal ? <MoveBar animal={animal} estate={estate} /> : null;
}

/** Returns what stops the listening. */
function listenToPlayer(game: Game): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => game.presence.noteActivity(), options);
    addEventListener(type, fetchLateScreens, { ...options, once: true });
  }
  document.addEventListener("visibilitychange", () => game.presence.noteVisibility(), options);
  addEventListener("keydown", (press) => obeyShortcut(game, press), { signal: listening.signal });
  return () => listening.abort();
}

function obeyShortcut(game: Game, press: KeyboardEvent): void {
  if (press.defaultPrevented || press.repeat) return;
  if (press.key === "Escape") {
    const ceremony = game.ceremonies.current.value;
    if (ceremony) game.ceremonies.end(ceremony);
    else if (game.showsReport.value) void game.act({ type: "dismiss_report" });
    else game.putDown();
  }
  const isBuilding = game.worksite.tool.value !== undefined || game.panel.value?.kind === "build";
  if (isBuilding && press.key === "z" && (press.ctrlKey || press.metaKey)) undoStroke(game);
}
