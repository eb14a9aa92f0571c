import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { nativesOf, type Species } from "@builazoo/shared/catalog/species";
import { Guest } from "@builazoo/shared/protocol/requests";
import { biomeOfWeek } from "@builazoo/shared/rules/market/reserves";
import { endOfWeek, FIRST_TICK } from "@builazoo/shared/rules/time";
import { z } from "zod";
import { HostError } from "../../../server/src/host/host-error.ts";
import { contractFor } from "../../staging/deliveries.ts";
import { furnishDealer, furnishFamily, furnishStuds } from "../../staging/furnishings.ts";
import { stageCrowd } from "../../staging/staged-world.ts";
import { STOCK } from "../plan.ts";

type Location = Parameters<typeof stageCrowd>[0];

const NAME = "Dealer";
/** So that animals are also born and die by themselves, among visitors and keepers. */
const ZOOS_PER_FAMILY = 8;

/** The studs are of a species that this week's reserve asks for, and so do the contracts. */
export function stageDealers(location: Location, players: number, script: string): Promise<Guest[]> {
  let furnished = 0;
  return stageCrowd(
    location,
    {
      ...{ name: NAME, tick: FIRST_TICK, script },
      furnish(zoo, mapSeed): void {
        const [species] = nativesOf(biomeOfWeek(mapSeed, 0)) as [Species];
        furnishDealer(zoo, STOCK.eggs);
        if (furnished++ % ZOOS_PER_FAMILY === 0) furnishFamily(zoo);
        furnishStuds(zoo, species, STOCK.studs);
        zoo.contracts.push(
          ...Array.from({ length: STOCK.contracts }, () =>
            contractFor(zoo, { species: species.id, expires_at: endOfWeek(0) }),
          ),
        );
      },
    },
    players,
  );
}

/** By that release's own code, in its formats. They have no studs. */
export async function stageDealersBy(checkout: string, location: Location, players: number): Promise<Guest[]> {
  const folder = ["tools/staging", "server/staging"].find((place) => existsSync(join(checkout, place)));
  if (!folder) throw new HostError(`${checkout} is no checkout of Builazoo.`);
  const script = `
    import { furnishDealer } from "./${folder}/furnishings.ts";
    import { stageCrowd } from "./${folder}/staged-world.ts";
    const staging = { name: "${NAME}", tick: ${FIRST_TICK}, furnish: (zoo) => furnishDealer(zoo, ${STOCK.eggs}) };
    console.log(JSON.stringify(await stageCrowd(${JSON.stringify(location)}, staging, ${players})));`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { cwd: checkout, env: { LOG_LEVEL: "warn" } });
  return z.array(Guest).parse(JSON.parse(stdout));
}
