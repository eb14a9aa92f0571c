import { faultsIn } from "../rulebook/check.ts";
import { readFolder } from "../rulebook/folder.ts";

export async function checkRules(path: string): Promise<void> {
  const folder = await readFolder(path);
  const faults = faultsIn(folder);
  for (const fault of faults) console.log(fault);
  if (faults.length > 0) process.exitCode = 1;
  else
    console.log(
      `${folder.psychologies.rows.length} psychologies and ${folder.qualities.rows.length} qualities: no fault.`,
    );
}
