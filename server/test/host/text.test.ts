import { readFileSync } from "node:fs";
import { ALL_SPECIES } from "@builazoo/shared/catalog/species";
import { expect, it } from "vitest";
import { packageFile } from "../../src/host/package-files.ts";
import { decodeText } from "../../src/host/text.ts";

const NOT_IN_LATIN_1 = { œ: "\x9c", Œ: "\x8c", "’": "\x92", "€": "\x80", "…": "\x85" };

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[œŒ’€…]/g, (sign) => NOT_IN_LATIN_1[sign]),
      "latin1",
    ),
};

const TEXTS = [
  "",
  "DATA_DIR=le cœur de l’étang à 5 €",
  readFileSync(packageFile("shared/data/qualities.json"), "utf8").replaceAll("−", "-"),
  ...ALL_SPECIES.flatMap(({ name }) => [name.fr, name.fr.toUpperCase()]).map((type) =>
    JSON.stringify({ hours: 1, animals: [{ type }] }),
  ),
];

it.each(Object.keys(ENCODINGS))("reads French in %s", async (encoding) => {
  for (const text of TEXTS) expect(await decodeText(ENCODINGS[encoding](text), "zoo.txt")).toBe(text);
});

it.each([
  [Buffer.from("été", "utf16le"), "line 1 holds a zero byte, as UTF-16 without a byte order mark does"],
  [Buffer.from("\xef\xbb\xbfone\r\nb\xe9b\xe9", "latin1"), "line 2 holds bytes that are no character"],
  [Buffer.from("one\ntwo\nZ\x8fbre", "latin1"), "line 3 holds bytes that are no character"],
])("names the file, the line and the cause when it cannot read %o", async (bytes, cause) => {
  await expect(decodeText(bytes, "zoo.txt")).rejects.toThrow(
    `zoo.txt is in an encoding that cannot be read: ${cause}. Save it as UTF-8.`,
  );
});
