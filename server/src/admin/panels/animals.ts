import { level, type Panel, perDay, trendOf } from "./panel.ts";

export const ANIMAL_PANELS: readonly Panel[] = [
  {
    id: "population",
    section: "Animals",
    title: "Population",
    description: "The living animals of the world, eggs included.",
    shape: "lines",
    sql: trendOf("dashboard.animal_trend", [level("living")]),
  },
  {
    id: "births_and_deaths",
    section: "Animals",
    title: "Births and departures",
    description: "In an average game day.",
    shape: "lines",
    sql: trendOf("dashboard.animal_trend", ["births", "deaths", "releases", "deliveries"].map(perDay)),
  },
  {
    id: "census",
    section: "Animals",
    title: "Census",
    description: "Each species that ever lived, the scarcest first.",
    shape: "table",
    sql: `select species, sum(living) as living, sum(with_bots) as with_bots,
  coalesce(sum(living) filter (where rarity = 5), 0) as legendary,
  sum(dead) as dead, sum(released) as released, sum(delivered) as delivered
from dashboard.census
group by species
order by living, species`,
  },
  {
    id: "deaths_by_cause",
    section: "Animals",
    title: "Deaths by cause",
    description: "Since the world began.",
    shape: "table",
    sql: `select cause, deaths, deaths - with_bots as with_players, with_bots, last_game_day
from dashboard.death_results
order by deaths desc, cause`,
  },
];
