// One download, for all that lies a tap away from the first screen.

export { MoveBar } from "./animal/move-bar.tsx";
export { WorksBar } from "./build/works-bar.tsx";
export { MapLayer } from "./map/map-layer.tsx";
export { OpenPanel } from "./panels/open-panel.tsx";
