import { GOAL_REWARDS, RANKS } from "../economy.ts";

/** What a zoo counts as it goes, because nothing else in it would show them later. */
export const DEEDS = [
  "purchases",
  "meals",
  "namings",
  "lab_eggs",
  "works",
  "births",
  "sales",
  "contracts",
  "breeding_contracts",
  "returns",
] as const;
export type Deed = (typeof DEEDS)[number];

/** All that a goal can ask for. */
export type Measure =
  | Deed
  | "rank"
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

/** In the order in which a player meets them. The keys are stored: one can be removed, but never renamed or reused. */
const TARGETS = {
  first_purchase: { measure: "purchases", target: 1 },
  first_contract: { measure: "contracts", target: 1 },
  first_name: { measure: "namings", target: 1 },
  first_meal: { measure: "meals", target: 1 },
  first_upgrade: { measure: "upgrades", target: 1 },
  second_contract: { measure: "contracts", target: 2 },
  first_lab_egg: { measure: "lab_eggs", target: 1 },
  second_pen: { measure: "pens", target: 2 },
  first_works: { measure: "works", target: 1 },
  first_birth: { measure: "births", target: 1 },
  first_sale: { measure: "sales", target: 1 },
  first_project: { measure: "projects", target: 1 },
  first_keeper: { measure: "keepers", target: 1 },
  second_rank: { measure: "rank", target: 2 },

  five_species: { measure: "species", target: 5 },
  first_return: { measure: "returns", target: 1 },
  known_zoo: { measure: "attractiveness", target: 100 },
  crowds: { measure: "visitors", target: 500 },
  ten_contracts: { measure: "contracts", target: 10 },
  larger_plot: { measure: "plot_level", target: 2 },
  ten_births: { measure: "births", target: 10 },
  an_epic: { measure: "rarity", target: 4 },
  fifth_rank: { measure: "rank", target: 5 },
  first_breeding_contract: { measure: "breeding_contracts", target: 1 },
  trader: { measure: "sales", target: 20 },
  collector: { measure: "variants", target: 30 },
  fifty_contracts: { measure: "contracts", target: 50 },
  famous_zoo: { measure: "attractiveness", target: 500 },
  a_legendary: { measure: "rarity", target: 5 },
  ten_returns: { measure: "returns", target: 10 },
  forty_species: { measure: "species", target: 40 },
  eighth_rank: { measure: "rank", target: 8 },
  contractor: { measure: "contracts", target: 150 },
  master_breeder: { measure: "breeding_contracts", target: 5 },
  top_rank: { measure: "rank", target: RANKS.length },
  every_species: { measure: "species", target: 75 },
  great_collector: { measure: "variants", target: 300 },
} satisfies Record<keyof typeof GOAL_REWARDS, Omit<Goal, "reward">>;

export type GoalId = keyof typeof TARGETS;

export const GOAL_IDS = Object.keys(TARGETS) as GoalId[];

export const GOALS = Object.fromEntries(
  GOAL_IDS.map((goal) => [goal, { ...TARGETS[goal], reward: GOAL_REWARDS[goal] }]),
) as Readonly<Record<GoalId, Goal>>;

/** False for a stored goal that has since left the catalogue. */
export function isGoal(id: string): id is GoalId {
  return Object.hasOwn(GOALS, id);
}

export function isReached(goalId: GoalId, tally: Tally): boolean {
  const { measure, target } = GOALS[goalId];
  return tally[measure] >= target;
}
