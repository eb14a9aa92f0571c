/** Works something out once for each object. That object must be replaced when it changes, never changed in place. */
export function derived<Source extends object, Result>(
  workOut: (source: Source) => Result,
): (source: Source) => Result {
  const known = new WeakMap<Source, Result>();
  return (source) => {
    let result = known.get(source);
    if (result === undefined) {
      result = workOut(source);
      known.set(source, result);
    }
    return result;
  };
}
