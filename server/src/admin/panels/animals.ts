import { byGameDay, type Panel } from "./panel.ts";

export const ANIMAL_PANELS: readonly Panel[] = [
  {
    id: "population",
    section: "Animals",
    title: "Population",
    description: "The living animals of the world, eggs included.",
    shape: "lines",
    sql: byGameDay("dashboard.population", ["living"]),
  },
  {
    id: "births_and_deaths",
    section: "Animals",
    title: "Births and departures",
    description: "In a game day that has any.",
    shape: "lines",
    sql: byGameDay("dashboard.population", ["births", "deaths", "releases", "deliveries"]),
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
    sql: `select cause, sum(deaths) as deaths, sum(deaths - with_bots) as with_players,
  sum(with_bots) as with_bots, max(game_day) as last_game_day
from dashboard.deaths_by_cause
group by cause
order by deaths desc, cause`,
  },
];
