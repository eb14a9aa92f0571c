// One download, for the panels that many visits go without.

export { RecordSheet } from "../animal/record-panel.tsx";
export { AlbumPages } from "../goals/album.tsx";
export { Ranking } from "../goals/ranking.tsx";
export { WeeksReserve } from "../reserve/weeks-reserve.tsx";
export { WildlifeSheet } from "../reserve/wildlife-sheet.tsx";
export { Bestiary } from "../tempers/bestiary.tsx";
export { ClashSheet } from "../tempers/clashes.tsx";
export { Settings } from "./settings.tsx";
