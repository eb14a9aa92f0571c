/** Where this page found the game, with the path that a proxy may have put before it: `https://example.org/zoo`. */
export const gameAddress = new URL(".", location.href).href.slice(0, -1);

/** Worlds at different paths of one site share the browser's storage, so the path is part of each key. */
export function storageKey(name: string): string {
  return name + gameAddress.slice(location.origin.length);
}
