import { setTimeout as sleep } from "node:timers/promises";

/** Fails with the complaint if the work takes longer. The work itself goes on. */
export function within<Result>(ms: number, work: Promise<Result>, complaint: () => string): Promise<Result> {
  const tooLate = sleep(ms, undefined, { ref: false }).then(() => Promise.reject(new Error(complaint())));
  return Promise.race([work, tooLate]);
}
