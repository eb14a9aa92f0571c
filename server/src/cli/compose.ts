import { type Assignment, parseEnvFile } from "../host/env-file.ts";
import { HostError } from "../host/host-error.ts";
import { LongSecret, SECRET_NAMES, SETTING_NAMES, settingsFrom } from "../host/settings.ts";

const PASSWORDS = ["POSTGRES_PASSWORD", "DASHBOARD_PASSWORD", "GRAFANA_PASSWORD"];
const SECRETS = [...SECRET_NAMES, ...PASSWORDS];

/**
 * What compose takes as it is written: nothing, or a value with a comment or none. It takes a $ for a variable except
 * in single quotes, a backslash for an escape in quotes, and a backtick or a comment with no value for the value.
 */
const LITERAL = /^\s*(('[^']*'|"[^"$\\]*"|[^\s'"`$#][^$#\t]*)( +#.*)?)?\s*$/;

/** Compose hands its services values that it has already cut, so this reads the file itself. */
export async function checkComposeSettings(): Promise<void> {
  const names = [...SETTING_NAMES, ...PASSWORDS];
  const variables = await parseEnvFile(".env", { names, secrets: SECRETS, otherFault: composeFault });
  settingsFrom(variables, {});

  const faults = PASSWORDS.filter((name) => variables[name]).flatMap((name) =>
    (LongSecret.safeParse(variables[name]).error?.issues ?? []).map(({ message }) => `${name} ${message}.`),
  );
  if (faults.length > 0) throw new HostError(faults.join("\n"));
  console.log("Docker compose reads each secret of .env as it is written.");
}

function composeFault({ name, written }: Assignment): string | undefined {
  if (!SECRETS.includes(name) || LITERAL.test(written)) return undefined;
  return "would not be read by docker compose as it is written. Put the value in single quotes";
}
