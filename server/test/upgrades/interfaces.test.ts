import { readFileSync, writeFileSync } from "node:fs";
import { ALERTS } from "@builazoo/shared/protocol/alerts";
import { Command } from "@builazoo/shared/protocol/commands";
import { ZooEvent } from "@builazoo/shared/protocol/events";
import { ROOM_MESSAGES, ROOM_NOTICES } from "@builazoo/shared/protocol/messages";
import { Refusal, refuse, statusOf } from "@builazoo/shared/protocol/refusals";
import * as synced from "@builazoo/shared/protocol/synced";
import { Metadata, Schema } from "@colyseus/schema";
import { expect, it } from "vitest";
import { fieldsOf, shapesOf } from "../../../tools/fuzz/shapes.ts";
import { program } from "../../src/cli/program.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { SETTING_NAMES } from "../../src/host/settings.ts";
import { ROUTES } from "../../src/http/api.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

const RECORD = packageFile("server/test/upgrades/interfaces.txt");

/** The names of its fields, at every depth. */
function namesIn(shape, prefix = "") {
  const parts = [...(shape.oneOf ?? shape.anyOf ?? []), ...(shape.items ? [shape.items] : [])];
  const fields = fieldsOf(shape).flatMap(([name, field]) => [prefix + name, ...namesIn(field, `${prefix}${name}.`)]);
  return [...new Set([...fields, ...parts.flatMap((part) => namesIn(part, prefix))])];
}
const namesOf = (schema, io) => [...new Set(shapesOf(schema, io).flatMap((shape) => namesIn(shape)))];

const byType = (kind, union) =>
  shapesOf(union).flatMap((shape) => {
    const { const: only, enum: types = [only] } = shape.properties.type;
    return types.map((type) => [`${kind} ${type}`, namesIn(shape)]);
  });

const commandsUnder = (command, path) => [
  [
    `cli ${path}`,
    [
      ...command.registeredArguments.map((argument) => `<${argument.name()}>`),
      ...command.options.map(({ long }) => long),
    ],
  ],
  ...command.commands.flatMap((under) => commandsUnder(under, `${path} ${under.name()}`)),
];

/** All that scripts, clients, hosts and dashboards rely on, each with its parts. */
async function currentInterfaces() {
  const world = await openTestWorld(await anyDatabase());
  const views = await world.rows(`
    select table_name, json_agg(column_name order by ordinal_position) as columns from information_schema.columns
    where table_schema = 'dashboard' group by 1 order by 1`);
  return new Map([
    ...ROUTES.flatMap((route) => {
      const name = `route ${route.method.toUpperCase()} /api${route.url}`;
      const takes = ["query", "body"].flatMap((part) =>
        route[part] ? [[`${name} ${part}`, namesOf(route[part])]] : [],
      );
      return [
        [name, [route.access, String(route.status ?? 200)]],
        ...takes,
        [`${name} answer`, namesOf(route.answer, "output")],
      ];
    }),
    ...byType("command", Command),
    ...Object.entries(ROOM_MESSAGES).flatMap(([room, messages]) =>
      Object.entries(messages).map(([type, schema]) => [`message ${room} ${type}`, namesOf(schema)]),
    ),
    ["notices", ROOM_NOTICES],
    ...byType("event", ZooEvent),
    ["alerts", Object.keys(ALERTS)],
    ...Object.entries(synced)
      .filter(([, value]) => value.prototype instanceof Schema)
      .map(([name, state]) => [`synced ${name}`, Object.keys(Metadata.getFields(state))]),
    ...commandsUnder(program, "builazoo"),
    ["settings", SETTING_NAMES],
    ...Refusal.shape.code.options.map((code) => [`refusal ${code}`, [String(statusOf(refuse(code)))]]),
    ...views.map(({ table_name, columns }) => [`view ${table_name}`, columns]),
  ]);
}

function missingFrom(current, record) {
  return record
    .trimEnd()
    .split("\n")
    .flatMap((line) => {
      const [name, parts = ""] = line.split(" = ");
      if (!current.has(name)) return [name];
      return parts.split(" ").flatMap((part) => (!part || current.get(name).includes(part) ? [] : `${name}: ${part}`));
    });
}

it("no recorded route, command, message, event, synced field, flag, setting, refusal or view has gone", async () => {
  const current = await currentInterfaces();
  expect(missingFrom(current, readFileSync(RECORD, "utf8"))).toEqual([]);
  expect(missingFrom(current, "view zoos = coins lost\ncommand fly\n")).toEqual(["view zoos: lost", "command fly"]);

  if (!process.env.RECORD_INTERFACES) return;
  const lines = [...current].map(([name, parts]) =>
    parts.length > 0 ? `${name} = ${parts.join(" ")}\n` : `${name}\n`,
  );
  writeFileSync(RECORD, lines.join(""));
});
