import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { OneScenario, parseScenarios, Subject } from "../../server/src/cli/scenarios.ts";
import { checkBackup } from "../../server/src/db/backup/read-file.ts";
import { HostError } from "../../server/src/host/host-error.ts";
import { readJsonFile } from "../../server/src/host/json-file.ts";
import { packageFile } from "../../server/src/host/package-files.ts";
import { parseSettings, readEnvFile, SETTING_NAMES } from "../../server/src/host/settings.ts";
import { faultsIn } from "../../server/src/rulebook/check.ts";
import { readFolder, TABLES } from "../../server/src/rulebook/folder.ts";
import { whatIf } from "../../server/src/sim/what-if.ts";
import type { Chance } from "./chance.ts";
import { newDatabase, queryOnce, runProgram } from "./program.ts";
import { damage, nearMiss, ODD_TEXT, spoil } from "./rubbish.ts";
import { type Shape, shapesOf, valuesOf } from "./shapes.ts";
import type { Tally } from "./tally.ts";

const STORED_WORLD = "server/test/upgrades/worlds/0014.gz";
/** The readers have shares of these many inputs. */
const ROUND = 400;

interface Reader {
  readonly name: string;
  readonly share: number;
  /** Within a copy of the rule tables. */
  make(): Promise<{ file: string; bytes: Buffer }>;
  /** Whether it was accepted. It may also refuse with a `HostError`, and with nothing else. */
  read(path: string): Promise<boolean>;
}

/** Calls the readers' own code, since starting the program for each file would take an hour. A restore is run whole. */
export async function fuzzFiles(clusterUrl: string, chance: Chance, tally: Tally, inputs: number): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "builazoo-fuzz-"));
  try {
    await cp(packageFile("shared/data"), folder, { recursive: true });
    const readers = [
      scenarios(chance),
      ruleTables(chance, folder),
      settings(chance),
      ...(await backups(chance, clusterUrl)),
    ];
    for (const { name, share, make, read } of readers) {
      for (let count = 0; count < (inputs * share) / ROUND && !tally.isInterrupted; count++) {
        const { file, bytes } = await make();
        await writeFile(join(folder, file), bytes);
        try {
          const isAccepted = await read(join(folder, file)).catch((error: unknown) => {
            if (error instanceof HostError && error.message !== "") return false;
            throw error;
          });
          tally.count(`file ${name}`, isAccepted ? "accepted" : "refused_as_invalid");
        } catch (error) {
          tally.fault(`file ${name}`, String(error instanceof Error ? error.stack : error), bytes.toString("latin1"));
        }
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function saved(chance: Chance, text = ""): Buffer {
  const bytes = Buffer.from(chance.happens(10) ? `\ufeff${text}` : text, chance.happens(10) ? "utf16le" : "utf8");
  return chance.happens(15) ? damage(chance, bytes) : bytes;
}

function scenarios(chance: Chance): Reader {
  const [scenario, subject] = [OneScenario, Subject].map((schema) => valuesOf(shapesOf(schema, "output")[0] as Shape));
  const some = (values: typeof scenario): object => Object(values && chance.draw(values));
  // Names that may be spelt in many ways have no shape.
  const animal = (): object => ({
    ...some(subject),
    type: chance.pick(SPECIES_IDS),
    age: chance.pick(["baby", "young", "mature", "old"]),
  });
  const valid = (): object => ({
    ...some(scenario),
    hours: chance.below(50) / 2,
    season: chance.pick(["spring", "summer", "autumn", "winter"]),
    animals: Array.from({ length: chance.below(4) }, animal),
  });
  return {
    name: "simulate",
    share: 170,
    make: async () => ({
      file: "scenario",
      bytes: saved(chance, JSON.stringify(spoil(chance, chance.happens(80) ? valid() : [valid(), valid()], 30))),
    }),
    async read(path) {
      const answers = parseScenarios(await readJsonFile(path)).map(whatIf);
      JSON.stringify(answers, (key, value: unknown) => {
        if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`Its ${key} is ${value}`);
        return value;
      });
      return true;
    },
  };
}

function ruleTables(chance: Chance, folder: string): Reader {
  const original = (file: string): Promise<string> => readFile(packageFile(`shared/data/${file}`), "utf8");
  let file = "";
  return {
    name: "rules check",
    share: 50,
    async make() {
      if (file) await writeFile(join(folder, file), await original(file));
      file = `${chance.pick(TABLES)}.json`;
      return { file, bytes: saved(chance, JSON.stringify(spoil(chance, JSON.parse(await original(file)), 5))) };
    },
    read: async () => faultsIn(await readFolder(folder)).length === 0,
  };
}

/** The settings are only read: none of their addresses is ever called. */
function settings(chance: Chance): Reader {
  const line = (): string => {
    const value = chance.pick([chance.draw(ODD_TEXT), chance.below(12), "debug", "postgres://", "redis://[", "a:1/b"]);
    const quote = chance.pick(["", "", '"', "'"]);
    const name = chance.happens(90) ? chance.pick(SETTING_NAMES) : chance.draw(ODD_TEXT);
    return `${chance.pick(["", "", "export ", "# "])}${name}=${quote}${value}${chance.happens(90) ? quote : ""}`;
  };
  return {
    name: ".env",
    share: 150,
    make: async () => ({
      file: "settings",
      bytes: saved(chance, Array.from({ length: chance.below(4) }, line).join(chance.pick(["\n", "\r\n"]))),
    }),
    read: async (path) => Boolean(parseSettings(await readEnvFile(path))),
  };
}

async function backups(chance: Chance, clusterUrl: string): Promise<Reader[]> {
  const lines = gunzipSync(await readFile(packageFile(STORED_WORLD)))
    .toString()
    .trimEnd()
    .split("\n");
  const marks = [...lines.keys()].filter((index) => lines[index]?.startsWith("{"));
  const withBadLine = (): Buffer => {
    const index = chance.happens(50) ? chance.pick(marks) : chance.below(lines.length);
    const bad = JSON.stringify(nearMiss(chance, JSON.parse(lines[index] ?? ""))) ?? "";
    return gzipSync(`${lines.with(index, bad).join("\n")}\n`, { level: 1 });
  };
  let DATABASE_URL: string | undefined;
  const restore = async (path: string): Promise<boolean> => {
    DATABASE_URL ??= await newDatabase(clusterUrl, "empty");
    const { exitCode, complaints } = runProgram(["restore", path], { DATABASE_URL });
    if ((await exitCode) === 0) {
      DATABASE_URL = undefined;
      return true;
    }
    if (!complaints().startsWith("builazoo: ")) throw new Error(`It crashed: ${complaints()}`);
    const left = await queryOnce(DATABASE_URL, "select from pg_stat_user_tables");
    if (left.length > 0) throw new Error(`It was refused, and left ${left.length} tables`);
    return false;
  };
  return [
    {
      name: "restore, checked",
      share: 29,
      make: async () => ({ file: "backup", bytes: chance.happens(70) ? withBadLine() : damage(chance, withBadLine()) }),
      read: async (path) => Boolean(await checkBackup(path)),
    },
    { name: "restore, loaded", share: 1, make: async () => ({ file: "backup", bytes: withBadLine() }), read: restore },
  ];
}
