import { Command, Option } from "commander";

export const program = new Command("builazoo")
  .description("A multiplayer zoo game. Settings come from the environment and from .env.")
  .showHelpAfterError();

// Each command loads only what it needs, so that `simulate` does not wait for the server's libraries.
program
  .command("serve")
  .description("run the game and print its address")
  .action(async () => (await import("./serve.ts")).serve());
program
  .command("audit")
  .description("check coins and ownership; exit 1 with the rows at fault")
  .option("--full", "read all the history again, and check the totals against it")
  .action(async (options: { full?: boolean }) => (await import("./audit.ts")).printAudit(options));
program
  .command("sql")
  .description("run a read-only query over the dashboard views, and print a table")
  .argument("<query>", "one SQL statement")
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .option("--json", "print a JSON list of rows")
  .option("--timeout <seconds>", "give up after this long", "60")
  .action(async (query: string, options: unknown) => (await import("./sql.ts")).printQuery(query, options));
program
  .command("backup")
  .description("write the whole world to a file, while the game runs or not")
  .argument("<file>", "where to write it")
  .action(async (file: string) => (await import("./backup.ts")).backUp(file));
program
  .command("restore")
  .description("load a backup into an empty database of either kind")
  .argument("<file>", "a file that `backup` wrote")
  .action(async (file: string) => (await import("./backup.ts")).restore(file));
program
  .command("simulate")
  .description("run what-if scenarios on the game's own tick, and print the answers as JSON")
  .argument("<file>", "one scenario or a list of them, as JSON; - for standard input")
  .action(async (file: string) => (await import("./simulate.ts")).simulate(file));
program
  .command("rules")
  .description("work with the rule tables")
  .command("check")
  .description("validate a folder of rule tables; exit 1 with one line a fault")
  .argument("<dir>", "a folder shaped like shared/data")
  .action(async (dir: string) => (await import("./rules.ts")).checkRules(dir));
program
  .command("compose")
  .description("work with the Docker set-up")
  .command("check")
  .description("check that docker compose reads each secret of .env whole; exit 2 with the lines at fault")
  .action(async () => (await import("./compose.ts")).checkComposeSettings());
