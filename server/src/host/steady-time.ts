/**
 * Gives milliseconds that never go back and never stand still. The system's time can be set back, and a monotonic timer
 * stops while a laptop sleeps, so this runs on the timer and follows the system's time forward only.
 */
export function steadyTimer(): () => number {
  let offset = Number.NEGATIVE_INFINITY;
  return () => {
    const wall = Date.now();
    const timer = performance.now();
    offset = Math.max(offset, wall - timer);
    return timer + offset;
  };
}

export const steadyNow = steadyTimer();
