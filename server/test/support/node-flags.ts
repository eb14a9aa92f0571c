/**
 * For processes that live only seconds. By default Node optimises much of the embedded engine as it starts, which costs
 * a second of each start. With this it optimises only the functions that run a hundred times as much.
 */
export const NODE_FLAGS = ["--wasm-tiering-budget=180000000"];
