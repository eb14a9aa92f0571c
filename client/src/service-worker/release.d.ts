/** Written by `client/vite.config.ts`. Each path is from the game's address. */
declare module "virtual:release" {
  /** The page's script, whose name holds a hash of all that it loads. */
  export const script: string;
  /** What the page needs in order to say that it is offline. */
  export const shell: readonly string[];
  /** Every hashed file of the game, and none of the admin page's. */
  export const assets: readonly string[];
}
