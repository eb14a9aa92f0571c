import { computed, signal } from "@preact/signals";

/** Chromium's `beforeinstallprompt`, which no other browser has. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const offer = signal<InstallOffer>();
const installed = signal(matchMedia("(display-mode: standalone)").matches);

/** How this browser installs the game: by a button of ours, from iOS's Share menu, or perhaps from its own menu. */
export const wayToInstall = computed((): "done" | "button" | "share" | "menu" => {
  if (installed.value) return "done";
  if (offer.value) return "button";
  return "standalone" in navigator && navigator.maxTouchPoints > 0 ? "share" : "menu";
});

/** The offer comes once, soon after the page has loaded. */
export function keepInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the menu.
    event.preventDefault();
    offer.value = event as InstallOffer;
  });
  addEventListener("appinstalled", () => {
    installed.value = true;
  });
}

/** An offer can be taken once. The browser makes another if the player declines. */
export async function install(): Promise<void> {
  const taken = offer.peek();
  await taken?.prompt();
  if (offer.peek() === taken) offer.value = undefined;
}
