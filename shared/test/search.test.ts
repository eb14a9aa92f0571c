import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AnimalName, SearchText, ZooName } from "../src/protocol/names.ts";
import { codeIn, foldForSearch, zooCode } from "../src/rules/search.ts";

describe("a search", () => {
  it.for([
    [
      "Ménagerie de l’Étang",
      [
        "menagerie",
        "l'étang",
        "L`ETANG",
        "l´etang",
        "letang",
        "de\u00a0\u00a0l’E\u0301tang",
        "mé\u200bna\u00adgerie\u200e",
      ],
    ],
    ["Cœur de Bœuf", ["coeur", "CŒUR DE BOEUF"]],
    ["Coeur", ["cœur"]],
    ["Saint-Rémy", ["saint remy", "saint–rémy"]],
    ["Große Straße", ["grosse", "STRAẞE"]],
    ["ﬂamants ﬁers", ["flamants fiers", "ＦＩＥＲＳ"]],
    ["Łódź Søpark", ["lodz sopark"]],
    ["ΖΩΟΛΟΓΙΚΟΣ Κήπος", ["ζωολογικος κηπ", "ΚΗΠΟΣ"]],
    ["İzmir", ["izmir", "ızmır"]],
  ])("finds %s however it is typed", ([name, typings]) => {
    for (const typed of typings) expect(foldForSearch(name), typed).toContain(foldForSearch(SearchText.parse(typed)));
  });

  it("still tells different words apart", () => {
    expect(foldForSearch("Ménagerie")).not.toContain(foldForSearch("manager"));
  });

  it("finds any name by any run of its characters, and holds nothing that Postgres refuses", () => {
    const letters = fc.array(fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), { maxLength: 12 });
    const property = fc.property(letters, letters, letters, (before, part, after) => {
      const folded = foldForSearch([...before, ...part, ...after].join(""));
      return folded.includes(foldForSearch(part.join(""))) && !folded.includes("\0") && folded.isWellFormed();
    });
    fc.assert(property, { seed: 12, numRuns: 2000 });
  });

  it("reads a zoo's code, alone or after part of its name", () => {
    const code = zooCode("5f0c6f1e-7a55-4c1b-9d53-0d4a7b6c9e21");
    const read = (typed) => codeIn(foldForSearch(typed));
    expect([code, "9e21", ` # 9E21`].map(read)).toEqual(Array(3).fill({ name: "", code: "9e21" }));
    expect(read(`Mon zoo ${code}`)).toEqual({ name: "monzoo", code: "9e21" });
    expect(["Zoo 2024", "#9e2", "#zzzz"].map(read)).toEqual([undefined, undefined, undefined]);
  });
});

it.for(["\u2800", "\u2800 \u2800", "\u3164", "\uFFFC", "\u{1D159}", "\u{13441}", "\u200b\u0301"])(
  "a name that draws nothing, such as %j, is refused",
  (blank) => {
    for (const schema of [ZooName, AnimalName])
      expect(schema.safeParse(blank).error.issues[0].message).toMatch(/visible/);
    expect(ZooName.safeParse(`${blank}⠁`).success).toBe(true);
  },
);
