/** Long enough for an answer to be drawn, by a component that may then hold the reload itself. */
const DRAWING_MS = 1000;

let holds = 0;

export function isReloadHeld(): boolean {
  return holds > 0;
}

/** Keeps a new release from reloading the page, which shows what cannot be shown again. Returns what lets go. */
export function holdReload(): () => void {
  holds++;
  return () => void holds--;
}

/** For a request whose answer is given only once. */
export function withoutReload<Answer>(request: Promise<Answer>): Promise<Answer> {
  const letGo = holdReload();
  return request.finally(() => setTimeout(letGo, DRAWING_MS));
}
