/** Each building's footprint, in tiles. */
export const BUILDINGS = {
  reception: { width: 3, height: 2 },
  nursery: { width: 3, height: 2 },
  lab: { width: 3, height: 2 },
  research: { width: 2, height: 2 },
  shop: { width: 2, height: 2 },
} as const;

export type BuildingKind = keyof typeof BUILDINGS;

export const BUILDING_KINDS = Object.keys(BUILDINGS) as BuildingKind[];

/** The others stay beside their yard and their nests. */
export const MOVABLE_BUILDINGS = ["shop", "lab", "research"] as const satisfies BuildingKind[];
