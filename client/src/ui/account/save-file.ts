/** Long enough for a browser that asks where to save before it reads the file. */
const KEPT_FOR_MS = 60_000;

export function saveFile(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}
