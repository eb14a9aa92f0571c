const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;

/** Waits longer after each failure, and unevenly, so that a restarted server is not met by everyone at once. */
export function pauseAfter(failures: number): Promise<void> {
  const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures);
  return new Promise((resume) => setTimeout(resume, longest * (0.5 + Math.random() / 2)));
}
