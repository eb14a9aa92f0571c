import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import { SyncedAnimal, SyncedPerson, type ZooState } from "@builazoo/shared/protocol/synced";
import { derived } from "@builazoo/shared/rules/derived";
import { dirtLevel } from "@builazoo/shared/rules/land/hygiene";
import { type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { undoableStrokes } from "../sim/land/strokes.ts";
import { penaltyOf, publicScores } from "../sim/owner/scores.ts";
import type { Zoo } from "../sim/zoo.ts";
import { jsonOf } from "./mirror.ts";
import { HerdProjector } from "./project-herd.ts";
import { projectOffice } from "./project-office.ts";
import { projectKeepers, projectVisitors } from "./project-people.ts";
import { SyncedTable } from "./synced-table.ts";
import type { Table } from "./table-encoder.ts";

/**
 * Keeps a room's state equal to its zoo. With a thousand rooms, the cost is that of fetching schemas from memory, so
 * after a quiet tick it compares plain values first. A test holds the result equal to a projection from scratch.
 */
export class ZooProjector {
  /** What changes at every tick is here, and not in the state's own maps. */
  readonly tables: readonly Table[];
  private readonly herd: HerdProjector;
  private readonly visitors: SyncedTable<SyncedPerson>;
  private readonly keepers: SyncedTable<SyncedPerson>;
  private lastMarks: readonly unknown[] = [];
  private lastDirt = 0;

  constructor(private readonly state: ZooState) {
    const animals = new SyncedTable(state.animals, SyncedAnimal);
    this.herd = new HerdProjector(animals);
    this.visitors = new SyncedTable(state.visitors, SyncedPerson);
    this.keepers = new SyncedTable(state.keepers, SyncedPerson);
    this.tables = [animals, this.visitors, this.keepers];
  }

  show(zoo: Zoo, hadEvents: boolean): void {
    const marks = marksOf(zoo);
    const isQuiet = !hadEvents && marks.every((mark, index) => mark === this.lastMarks[index]);
    this.lastMarks = marks;

    if (isQuiet) this.herd.showChanges(zoo);
    else this.showAll(zoo);
    const dirt = digestOfDirt(zoo);
    if (!isQuiet || dirt !== this.lastDirt) projectDirt(this.state, zoo);
    this.lastDirt = dirt;
    this.showFigures(zoo);
    projectVisitors(this.visitors, zoo);
    projectKeepers(this.keepers, zoo);
  }

  private showAll(zoo: Zoo): void {
    const { state } = this;
    state.region = zoo.region;
    state.plot = jsonOf(zoo.plot);
    for (const facility of FACILITY_NAMES) state.levels.set(facility, zoo.levels[facility]);
    this.herd.showAll(zoo);
    projectOffice(state.office, zoo);
  }

  private showFigures(zoo: Zoo): void {
    const { state } = this;
    const { attractiveness, reproduction } = publicScores(zoo);
    state.tick = zoo.worldTick;
    state.attractiveness = attractiveness;
    state.reproduction = reproduction;
    state.death_penalty = penaltyOf(zoo);
    state.office.coins = zoo.coins;
    state.office.tally.set("visitors", zoo.admitted);
    state.office.tally.set("attractiveness", attractiveness);
  }
}

/** What changes rarely and with no event. A command leaves a new zoo, and a resting one falls behind the world's clock. */
function marksOf(zoo: Zoo): unknown[] {
  const { animals, desk, report, nextContractAt, lab, strife, tick, worldTick } = zoo;
  return [
    zoo,
    animals,
    desk,
    report,
    nextContractAt,
    lab.eggs,
    undoableStrokes(zoo).length,
    tick < strife.drilledUntil,
    worldTick - tick,
  ];
}

const pennedTilesOf = derived(({ grounds }: Terrain) =>
  Uint16Array.from(grounds.flatMap((ground) => (ground?.pen ? ground.index : []))),
);

function digestOfDirt({ plot, dirt }: Zoo): number {
  let digest = 0;
  for (const index of pennedTilesOf(terrainOf(plot))) digest = (Math.imul(digest, 101) + (dirt[index] ?? 0)) | 0;
  return digest;
}

function projectDirt({ dirt }: ZooState, zoo: Zoo): void {
  const soiled = new Set<string>();
  for (const ground of terrainOf(zoo.plot).grounds) {
    const level = ground ? dirtLevel(zoo.dirt[ground.index] ?? 0) : 0;
    if (!ground || level === 0) continue;
    const key = `${ground.x},${ground.y}`;
    soiled.add(key);
    dirt.set(key, level);
  }
  for (const key of [...dirt.keys()]) if (!soiled.has(key)) dirt.delete(key);
}
