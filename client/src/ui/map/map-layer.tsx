import type { WorldState } from "@builazoo/shared/protocol/synced";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Link } from "../../net/link.ts";
import type { Stage } from "../../stage/stage.ts";
import { markerScale } from "../../world/marker-scale.ts";
import { useGame } from "../game-context.ts";
import { OfferFace } from "./offer-bubble.tsx";
import { OfferDrag } from "./offer-drag.ts";
import { TruckDock } from "./truck-dock.tsx";
import { ZooSign } from "./zoo-sign.tsx";

/** Under these zooms, signs would run into each other, so they say less. */
const DETAIL = { full: 0.62, brief: 0.5 };

interface Props {
  readonly map: Link<WorldState>;
  readonly stage: Stage;
}

/** The map's words and buttons. They are DOM, so they are sharp, and open to keyboards and screen readers. */
export function MapLayer({ map, stage }: Props): JSX.Element {
  const game = useGame();
  const drag = useMemo(() => new OfferDrag((offer) => void game.buy(offer)), [game]);
  useEffect(() => () => drag.cancel(), [drag]);
  const zoos = Object.values(map.state.value?.zoos ?? {});

  return (
    <>
      <div class="signs" onWheel={(event) => stage.forwardWheel(event)}>
        <WithCamera stage={stage}>
          {zoos.map((zoo) => (
            <ZooSign key={zoo.id} zoo={zoo} drag={drag} />
          ))}
        </WithCamera>
      </div>
      <TruckDock zoos={zoos} drag={drag} />
      <Ghost drag={drag} />
    </>
  );
}

/** Only this is drawn again while the camera moves: its children are laid out in map units. */
function WithCamera({ stage, children }: { stage: Stage; children: ComponentChildren }): JSX.Element | null {
  const pose = stage.scene.value?.camera.pose.value;
  if (!pose) return null;
  const { x, y, zoom, width, height } = pose;
  const transform = `translate(${width / 2 - x * zoom}px, ${height / 2 - y * zoom}px) scale(${zoom})`;
  const reduced = zoom < DETAIL.brief ? "bare" : "brief";
  return (
    <div class={zoom < DETAIL.full ? reduced : ""} style={{ transform, "--marker-scale": markerScale(zoom) }}>
      {children}
    </div>
  );
}

function Ghost({ drag }: { readonly drag: OfferDrag }): JSX.Element | null {
  const carried = drag.carried.value;
  if (!carried) return null;
  return (
    <div class="offer ghost" aria-hidden="true" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
      <OfferFace offer={carried.lot.offer} />
    </div>
  );
}
