import type { WorldState } from "@builazoo/shared/protocol/synced";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Link } from "../../net/link.ts";
import type { Camera } from "../../render/camera.ts";
import { FULL_SIGNS_FROM } from "../../scenes/map/layout.ts";
import type { Stage } from "../../scenes/stage.ts";
import type { MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useGradually } from "../parts/gradually.ts";
import { ReserveSigns } from "../reserve/reserve-signs.tsx";
import { CityRequests } from "./city-requests.tsx";
import { MapContents } from "./map-contents.ts";
import { MapFocus } from "./map-focus.ts";
import { OfferFace } from "./offer-bubble.tsx";
import { OfferDrag } from "./offer-drag.ts";
import { PlaceNames } from "./place-names.tsx";
import { OwnFace } from "./shipment-details.tsx";
import { StallTray } from "./stall-tray.tsx";
import { Ticker } from "./ticker.tsx";
import { TruckDock } from "./truck-dock.tsx";
import { TruckDrag } from "./truck-drag.ts";
import { ZooSign } from "./zoo-sign.tsx";

const SIGNS_PER_FRAME = 2;

interface Props {
  readonly map: Link<WorldState>;
  readonly stage: Stage;
}

/** The map's words and buttons. They are DOM, so they are sharp, and open to keyboards and screen readers. */
export function MapLayer({ map, stage }: Props): JSX.Element | null {
  const camera = stage.scene.value?.camera;
  return camera ? <Overlay map={map} stage={stage} camera={camera} /> : null;
}

function Overlay({ map, stage, camera }: Props & { readonly camera: Camera }): JSX.Element {
  const game = useGame();
  const drag = useMemo(() => new OfferDrag(game.hand), [game]);
  const shipmentDrag = useMemo(() => new TruckDrag(game.shipping), [game]);
  const focus = useMemo(() => new MapFocus(camera), [camera]);
  const mapContents = useMemo(() => new MapContents(map, camera), [map, camera]);
  const stall = useSignal<MapZooView>();
  useEffect(() => () => drag.cancel(), [drag]);
  useEffect(() => () => shipmentDrag.cancel(), [shipmentDrag]);
  const shipment = game.shipping.shipment.value;
  useEffect(() => shipment && focus.showRoute(game.home.position, shipment.to), [shipment, focus]);
  const sought = game.sought.value;
  useEffect(() => {
    if (!sought) return;
    game.sought.value = undefined;
    focus.goToSeller(sought);
  }, [sought, focus]);
  useEffect(() => {
    if (shipment || sought) stall.value = undefined;
  }, [shipment, sought, stall]);
  const zoos = useGradually(focus.arrange(mapContents.zoos.value, mapContents.area.value), SIGNS_PER_FRAME);

  return (
    <>
      <TruckDock mapContents={mapContents} drag={drag} shipmentDrag={shipmentDrag} focus={focus} />
      <div
        class="signs"
        ref={(element) => {
          focus.signs = element;
        }}
        onWheel={(event) => stage.forwardWheel(event)}
      >
        <WithCamera camera={camera}>
          <PlaceNames mapContents={mapContents} />
          <CityRequests />
          <ReserveSigns />
          {zoos.map((zoo) => (
            <ZooSign
              key={zoo.id}
              zoo={zoo}
              stall={stall}
              drag={drag}
              focus={focus}
              tabIndex={focus.isTabStop(zoo) ? 0 : -1}
            />
          ))}
        </WithCamera>
      </div>
      <Ticker />
      <StallTray stall={stall} zoos={mapContents.zoos.value} drag={drag} focus={focus} />
      <Ghost drag={drag} show={({ offer }) => <OfferFace offer={offer} />} />
      <Ghost drag={shipmentDrag} show={({ animalId }) => <OwnFace animalId={animalId} />} />
    </>
  );
}

/** Only this is drawn again at each move of the camera: its children are laid out in map units. */
function WithCamera({ camera, children }: { camera: Camera; children: ComponentChildren }): JSX.Element {
  const { x, y, zoom, width, height } = camera.pose.value;
  const transform = `translate(${width / 2 - x * zoom}px, ${height / 2 - y * zoom}px) scale(${zoom})`;
  return (
    <div class={zoom < FULL_SIGNS_FROM ? "far" : "near"} style={{ transform }}>
      {children}
    </div>
  );
}

function Ghost<Load>({ drag, show }: { drag: TruckDrag<Load>; show: (load: Load) => JSX.Element }): JSX.Element | null {
  const carried = drag.carried.value;
  if (!carried) return null;
  return (
    <div class="offer ghost" aria-hidden="true" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
      {show(carried.load)}
    </div>
  );
}
