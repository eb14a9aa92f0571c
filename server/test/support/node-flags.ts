/**
 * For processes that live only seconds. By default Node optimises much of the embedded engine and of the program as they
 * start, which costs over a second of each start. With these it optimises only the functions that run far more.
 */
export const NODE_FLAGS = ["--wasm-tiering-budget=180000000", "--interrupt-budget=1000000"];
