const SOURCE = /\/(shared|server|client)\/src\/.*\.ts$/;

/** Runs at the end of each module. Being a prototype is what has the engine lay an object's fields out again. */
function settle(exports) {
  for (const [name, value] of Object.entries(exports)) Object.defineProperty(exports, name, { value });
  const heir = Object.create(exports);
  for (let use = 0; use < 10; use++) heir.anything;
}

/**
 * Vitest reaches every import through a getter, which the engine cannot inline, and which slows the simulation.
 * This makes plain values of a module's exports once it has run. No module of ours exports a variable.
 */
export const plainExports = {
  name: "plain-exports",
  transform: (code, id) =>
    SOURCE.test(id) ? { code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null } : undefined,
};
