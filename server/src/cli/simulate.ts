import { readJsonFile } from "../host/json-file.ts";
import { whatIf } from "../sim/what-if.ts";
import { parseScenarios } from "./scenarios.ts";

/** The answer has the file's form: one object, or a list. */
export async function simulate(file: string): Promise<void> {
  const input = await readJsonFile(file);
  const answers = parseScenarios(input).map(whatIf);
  console.log(JSON.stringify(Array.isArray(input) ? answers : answers[0], null, 2));
}
