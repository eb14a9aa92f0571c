/** What a zoo counts as it goes, because nothing else in it would show them later. */
export const DEEDS = ["purchases", "meals", "namings", "lab_eggs", "works", "births", "sales"] as const;
export type Deed = (typeof DEEDS)[number];

/** All that a goal can ask for. */
export type Measure =
  | Deed
  | "pens"
  | "upgrades"
  | "projects"
  | "keepers"
  | "visitors"
  | "attractiveness"
  | "plot_level"
  | "rarity"
  | "species"
  | "variants";

export type Tally = Readonly<Record<Measure, number>>;

export interface Goal {
  readonly measure: Measure;
  readonly target: number;
  readonly reward: number;
}

/** In the order in which a player meets them. The keys are stored, so they never change. */
export const GOALS = {
  first_purchase: { measure: "purchases", target: 1, reward: 10 },
  first_meal: { measure: "meals", target: 1, reward: 5 },
  first_name: { measure: "namings", target: 1, reward: 5 },
  second_pen: { measure: "pens", target: 2, reward: 15 },
  first_lab_egg: { measure: "lab_eggs", target: 1, reward: 10 },
  first_works: { measure: "works", target: 1, reward: 5 },
  first_upgrade: { measure: "upgrades", target: 1, reward: 15 },
  first_birth: { measure: "births", target: 1, reward: 20 },
  first_sale: { measure: "sales", target: 1, reward: 15 },
  first_project: { measure: "projects", target: 1, reward: 15 },
  first_keeper: { measure: "keepers", target: 1, reward: 15 },

  five_species: { measure: "species", target: 5, reward: 25 },
  known_zoo: { measure: "attractiveness", target: 100, reward: 25 },
  crowds: { measure: "visitors", target: 500, reward: 25 },
  larger_plot: { measure: "plot_level", target: 2, reward: 40 },
  ten_births: { measure: "births", target: 10, reward: 40 },
  an_epic: { measure: "rarity", target: 4, reward: 40 },
  trader: { measure: "sales", target: 20, reward: 50 },
  collector: { measure: "variants", target: 30, reward: 50 },
  famous_zoo: { measure: "attractiveness", target: 500, reward: 75 },
  a_legendary: { measure: "rarity", target: 5, reward: 75 },
  forty_species: { measure: "species", target: 40, reward: 100 },
  every_species: { measure: "species", target: 75, reward: 200 },
  great_collector: { measure: "variants", target: 300, reward: 200 },
} as const satisfies Record<string, Goal>;

export type GoalId = keyof typeof GOALS;

export const GOAL_IDS = Object.keys(GOALS) as GoalId[];

export function isReached(goalId: GoalId, tally: Tally): boolean {
  const { measure, target } = GOALS[goalId];
  return tally[measure] >= target;
}
