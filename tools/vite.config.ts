import { defineConfig } from "vite";
import program, { UNBUNDLED } from "../server/vite.config.ts";

const INPUTS_BY_MODE: Record<string, Record<string, string>> = {
  bench: { bench: "bench/main.ts", "plain-server": "bench/plain-server.ts" },
  balance: { balance: "balance/main.ts", "one-world": "balance/one-world.ts" },
};

/** These tools are bundled as the program is, so that they run at its speed. */
export default defineConfig(({ mode }) => ({
  ...program,
  root: import.meta.dirname,
  ssr: { ...program.ssr, external: [...UNBUNDLED, "vite", "playwright-core", "echarts"] },
  build: {
    ...program.build,
    outDir: `../dist/${mode}/lib`,
    rolldownOptions: { ...program.build?.rolldownOptions, input: INPUTS_BY_MODE[mode] },
  },
}));
