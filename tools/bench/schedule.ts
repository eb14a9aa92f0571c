import { setTimeout as sleep } from "node:timers/promises";

/** Sends until `work` is over, whether or not the last was answered. Each is timed from when it was due. */
export async function onSchedule(
  perSecond: number,
  work: Promise<unknown>,
  send: (turn: number) => Promise<unknown>,
): Promise<number[]> {
  const start = performance.now();
  const isOver = work.then(() => true);
  const answers: Promise<number>[] = [];
  for (let turn = 0; ; turn++) {
    const dueAt = start + (1000 * turn) / perSecond;
    // A timer takes a millisecond at least, so those that are already due go out together.
    const wait = dueAt - performance.now();
    if (wait > 0 && (await Promise.race([isOver, sleep(wait, false)]))) return Promise.all(answers);
    answers.push(send(turn).then(() => performance.now() - dueAt));
  }
}
