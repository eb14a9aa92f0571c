import { zooCode } from "@builazoo/shared/rules/search";
import { ROUTES } from "../../server/src/http/api.ts";
import type { Figure } from "./figures.ts";
import { idAt, RESERVE_WEEK, UNWANTED_SPECIES } from "./lived-world.ts";
import type { Owner } from "./stage.ts";
import { UNUSED_COLOR } from "./studbook.ts";
import { type Cost, costOfReading, type StagedWorld, visitBoth } from "./two-worlds.ts";

/** No viewer exports more than its limit allows. */
const ROUNDS = { warmUp: 10, timed: 40 };

/** By what they ask for: what follows a route's address, or stands for its parameter. */
type Variants = Readonly<Record<string, (owner: Owner) => string>>;

const BY_ZOO: Variants = { "": ({ zooId }) => zooId };

/** Each search fills a page in both worlds, or finds as little in either. The studbook and the map have more of theirs. */
const VARIANTS: Readonly<Record<string, Variants>> = {
  findZoos: {
    "of every zoo": () => "?name=zoo",
    "of one letter": () => "?name=7",
    "that none has": () => "?name=nowhere",
    "by code": ({ zooId, site }) => `?name=${encodeURIComponent(`Zoo ${site} ${zooCode(zooId)}`)}`,
  },
  searchOffers: {
    "": () => "?limit=8",
    "for a mate": ({ animalId }) => `?limit=4&mate_for=${animalId}`,
    "of a colour that none has": () => `?color_id=${UNUSED_COLOR}`,
    "of five stars": () => "?least_rarity=5&sort=cheapest",
    "of a stage that none has": () => "?stage=egg",
    "nearest, of a species": () => "?limit=4&species=lion&sort=nearest",
  },
  listWanted: { "": () => "", "of a species that none orders": () => `?species=${UNWANTED_SPECIES}` },
  readZoo: BY_ZOO,
  readGuestBook: BY_ZOO,
  readOffer: { "": ({ offers }) => offers[0]?.offer_id ?? "" },
  readPrices: { "": () => "lion" },
  readAnimal: { "": ({ site }) => idAt("animal", site) },
  readStudbookEntry: { "": ({ animalId }) => animalId },
  readProposal: { "": ({ site }) => idAt("proposal", site) },
  readAuction: { "": () => idAt("auction", 0) },
  listResidents: { "": () => String(RESERVE_WEEK) },
};

/** From the table of routes, so that none is missed. A new one with a parameter is refused until it has its variants. */
const READINGS = ROUTES.filter(({ method, access }) => method === "get" && access !== "admin").flatMap(
  ({ name, url }) =>
    Object.entries(VARIANTS[name] ?? { "": () => "" }).map(([variant, fill]) => ({
      route: name,
      part: `${name} ${variant}`.trim(),
      pathFor: (owner: Owner) => `/api${url.includes(":") ? url.replace(/:\w+/, fill(owner)) : url + fill(owner)}`,
    })),
);

const NAMED: Readonly<Record<string, string>> = {
  exportData: "An export in",
  readCensus: "The census of",
  findZoos: "A search by name in",
  readLeaderboards: "The leaderboards of",
};

export async function measureRoutes(small: StagedWorld, large: StagedWorld): Promise<Figure[]> {
  const judge = await visitBoth(
    small,
    large,
    async (server, _owner, round, viewers) => {
      const costs: Record<string, Cost> = {};
      for (const [place, { part, pathFor }] of READINGS.entries()) {
        // One viewer who made every call would be paced.
        const owner = viewers[(round + place) % viewers.length] as Owner;
        costs[part] = await costOfReading(server, owner, pathFor(owner));
      }
      return costs;
    },
    ROUNDS,
  );
  const partsOf = (isOne: (route: string) => boolean): string[] =>
    READINGS.filter(({ route }) => isOne(route)).map(({ part }) => part);
  return [
    ...Object.entries(NAMED).flatMap(([name, title]) =>
      judge(
        title,
        partsOf((route) => route === name),
        "ms",
      ),
    ),
    ...judge(
      "Any other route in",
      partsOf((route) => !(route in NAMED)),
      "ms",
    ),
    ...judge(
      "Any route in",
      partsOf(() => true),
      "bytes",
    ),
  ];
}
