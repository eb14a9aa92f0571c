import { describe, expect, it } from "vitest";
import psychologies from "../data/psychologies.json";
import qualities from "../data/qualities.json";
import { ANATOMY, GEAR, gearOf, qualitiesIn } from "../src/catalog/items.ts";
import { natureOf } from "../src/catalog/natures.ts";
import { SPECIES_IDS } from "../src/catalog/species.ts";
import { PSYCHOLOGIES, PSYCHOLOGY_IDS, QUALITIES, QUALITY_IDS } from "../src/rulebook/labels.ts";
import { canHaveSpec, categoryOf, displayOf, parseList } from "../src/rulebook/specialisation.ts";
import { frictionBetween } from "../src/rules/animals/friction.ts";

const natures = SPECIES_IDS.map((type) => natureOf({ type }));
const labelsOf = (rows) => rows.map(({ label }) => label).sort();

describe("a specialisation", () => {
  it.each([
    ["Peur (3)", [{ label: "Peur", spec: "3" }]],
    ["Animosité (félins)", [{ label: "Animosité", spec: "félins" }]],
    ["Animosité (Hommes-bêtes)", [{ label: "Animosité", spec: "Hommes-bêtes" }]],
    ["Vice (Alcool)", [{ label: "Vice", spec: "Alcool" }]],
    ["Vice (pain, lait)", [{ label: "Vice", spec: "pain, lait" }]],
    ["À Répétition (6), Pistolet", [{ label: "À Répétition", spec: "6" }, { label: "Pistolet" }]],
    ["Empaleuse, Rapide", [{ label: "Empaleuse" }, { label: "Rapide" }]],
  ])("%s is parsed, and displayed as it was written", (text, parsed) => {
    expect(parseList(text)).toEqual(parsed);
    expect(parsed.map(displayOf).join(", ")).toBe(text);
  });

  it.each([
    "à répétition(6),PISTOLET",
    " À  Répétition ( 6 ) ,, Pistolet, ",
    "À Répétition (6), Pistolet".normalize("NFD"),
    "A Repetition 6,\u00a0pistolet",
  ])("typed as %j means the same", (typed) => expect(qualitiesIn(typed)).toEqual({ repeating: 6, close_range: 1 }));

  it("is needed by the four indexed qualities, and by all psychologies but Frénésie", () => {
    expect(labelsOf(qualities.filter(canHaveSpec))).toEqual(["Protectrice", "Recharge", "À Explosion", "À Répétition"]);
    expect(labelsOf(psychologies.filter((row) => !canHaveSpec(row)))).toEqual(["Frénésie"]);
  });
});

describe("the rule tables", () => {
  it("have the 7 and the 32 rows that the game gives an effect, in four categories", () => {
    expect(labelsOf(psychologies)).toEqual(Object.values(PSYCHOLOGIES).sort());
    expect(labelsOf(qualities)).toEqual(Object.values(QUALITIES).sort());
    expect([psychologies.length, qualities.length]).toEqual([7, 32]);
    expect([...new Set(qualities.map(categoryOf))]).toEqual([
      "Atouts d'Arme",
      "Défauts d'Arme",
      "Atouts d'Armure",
      "Défauts d'Armure",
    ]);
  });

  it("give each quality to a species or a piece of gear, and each psychology to a species", () => {
    const items = [...GEAR, ...natures.flatMap(({ weapon, hide }) => [weapon, hide])];
    expect(new Set(items.flatMap((item) => Object.keys(item.qualities)))).toEqual(new Set(QUALITY_IDS));
    const given = natures.flatMap(({ temperaments }) => temperaments.map(({ psychology }) => psychology));
    expect(new Set(given)).toEqual(new Set(PSYCHOLOGY_IDS));
    expect(ANATOMY.filter(({ id }) => !items.some((item) => item.id === id))).toEqual([]);
  });

  it("keep the ids of the gear, which zoos have stored", () => {
    const stored = [
      "dart_pistol",
      "net",
      "pole",
      "scare_gun",
      "dart_rifle",
      "shield",
      "padded_suit",
      "breastplate",
      "helmet",
    ];
    expect(stored.map((id) => gearOf(id).id)).toEqual(stored);
  });

  it("add what traits and talents give, and let a flaw win over a talent", () => {
    const textsOf = (animal) => natureOf(animal).temperaments.map(({ text }) => text);
    expect(textsOf({ type: "brown_bear" })).toEqual(["Vice (friandises)", "Peur (2)", "Frénésie"]);
    expect(textsOf({ type: "capybara", quirks: "Animosité (félins), Peur (1)" })).toEqual(["Peur (1)"]);
    expect(["bison", "sheep"].map((type) => natureOf({ type }).weapon.qualities.heavy)).toEqual([1, undefined]);
  });

  it.each([
    ["meerkat", "cobra", "fight"],
    ["zebra", "lion", "fear"],
    ["camel", "zebra", "quarrel"],
    ["capybara", "crocodile", undefined],
    ["giraffe", "zebra", undefined],
    ["lobster", "lobster", undefined],
  ])("set %s and %s at %s", (a, b, friction) => {
    expect([frictionBetween({ type: a }, { type: b }), frictionBetween({ type: b }, { type: a })]).toEqual([
      friction,
      friction,
    ]);
  });
});
