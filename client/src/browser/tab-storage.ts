/** What this tab keeps across a reload. Undefined where storage is barred. */
export function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
