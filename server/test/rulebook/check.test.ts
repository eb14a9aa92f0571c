import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packageFile } from "../../src/host/package-files.ts";
import { faultsIn } from "../../src/rulebook/check.ts";
import { readFolder } from "../../src/rulebook/folder.ts";
import { runCommand, startServer } from "../support/server.ts";
import { hasPostgres, migratedPostgres, newFolder, queryPostgres } from "../support/storage.ts";

/** The project's own tables, with changes: by file, either the fields to set by row, or a function of its rows. */
function tablesWith(changes = {}) {
  const folder = newFolder();
  cpSync(packageFile("shared/data"), folder, { recursive: true });
  for (const [name, change] of Object.entries(changes)) {
    const file = join(folder, `${name}.json`);
    const rows = JSON.parse(readFileSync(file, "utf8"));
    const changed =
      typeof change === "function" ? change(rows) : rows.map((row, index) => ({ ...row, ...change[index + 1] }));
    writeFileSync(file, JSON.stringify(changed, null, 2));
  }
  return folder;
}

const check = async (folder) => faultsIn(await readFolder(folder));
const adding = (fields) => (rows) => [...rows, { ...rows[1], index: 99, ...fields }];
const without = (unwanted) => (rows) => rows.filter(({ label }) => label !== unwanted);
const LONG_ENOUGH = "Une description assez longue pour passer le seuil des cinquante caractères.";

describe("a psychology", () => {
  it.each([
    [{ index: 0 }, "Index 0 doublon/négatif"],
    [{ index: -1 }, "Index -1 doublon/négatif"],
    [{ index: 1.5 }, "Index 1.5 doublon/négatif"],
    [{ prefix: "(Groupe)" }, "Prefix '(Groupe)' invalide"],
    [{ desc: "" }, "Description vide/HTML invalide"],
    [{ desc: "<p> </p>" }, "Description vide/HTML invalide"],
    [{ desc: "<p><b>Indice</p></b>" }, "Description vide/HTML invalide"],
    [{ desc: "<p>Indice" }, "Description vide/HTML invalide"],
    [{ desc: "<script>Indice</script>" }, "Description vide/HTML invalide"],
    [{ desc: '<p onclick="x">Indice</p>' }, "Description vide/HTML invalide"],
    [{ desc: "Indice <img src=x" }, "Description vide/HTML invalide"],
    [{ book: "" }, "Référence livre manquante"],
    [{ page: 0 }, "Référence livre manquante"],
    [{ page: undefined }, "Référence livre manquante"],
    [{ desc: "<p>Il fait peur.</p>" }, "Psychologie 'Peur' prefix nécessite spécialisation mais desc imprécise"],
    [{ book: "XYZ" }, "Psychologie 'Peur' ref livre 'XYZ' absente books.json"],
    [
      { desc: 'Indice de <em class="caracteristique">Chance</em>' },
      "Psychologie 'Peur' desc mentionne caractéristique 'Chance' absente characteristics.json",
    ],
    [
      { desc: 'Indice <em class="etat">Assourdi</em>' },
      "Psychologie 'Peur' desc mentionne état 'Assourdi' absent etats.json",
    ],
  ])("with %j is told %s", async (fields, message) => {
    expect(await check(tablesWith({ psychologies: { 4: fields } }))).toEqual([`psychologies.json, row 4: ${message}`]);
  });

  it.each([
    ["", "Label vide/doublon/trop long"],
    ["PEUR", "Label vide/doublon/trop long"],
    ["x".repeat(51), "Label vide/doublon/trop long"],
    ["Mélancolie", "Psychologie orpheline: 'Mélancolie' jamais assignée (creatures, traits)"],
  ])("that is added as %j is told %s", async (label, message) => {
    expect(await check(tablesWith({ psychologies: adding({ label }) }))).toEqual([
      `psychologies.json, row 8: ${message}`,
    ]);
  });

  it("with a target must give an example of one", async () => {
    expect(await check(tablesWith({ psychologies: { 3: { desc: "Il attaque sa Cible." } } }))).toEqual([
      "psychologies.json, row 3: Psychologie 'Haine' prefix nécessite spécialisation mais desc imprécise",
    ]);
  });

  it("is at fault when a row that it names is taken away", async () => {
    expect(await check(tablesWith({ etats: without("Exténué"), characteristics: without("Force Mentale") }))).toEqual([
      "psychologies.json, row 2: Psychologie 'Frénésie' desc mentionne caractéristique 'Force Mentale' absente characteristics.json",
      "psychologies.json, row 2: Psychologie 'Frénésie' desc mentionne état 'Exténué' absent etats.json",
    ]);
  });
});

describe("a quality", () => {
  it.each([
    [{ index: 0 }, "Index 0 doublon/négatif"],
    [{ type: "Bonus" }, "Type doit être 'Atout' ou 'Défaut', reçu 'Bonus'"],
    [{ subType: "Outil" }, "SubType doit être 'Arme' ou 'Armure', reçu 'Outil'"],
    [{ prefix: "(Cible)" }, "Prefix doit être vide ou '(Indice)', reçu '(Cible)'"],
    [{ desc: "" }, "Description obligatoire pour qualité 'Empaleuse'"],
    [{ desc: "<p>Elle pique.</p>" }, "Qualité 'Empaleuse' desc trop courte (minimum 50 caractères)"],
    [{ desc: `<p>${LONG_ENOUGH}` }, "Description vide/HTML invalide"],
    [
      { desc: `${LONG_ENOUGH} <em class="competence">Nage</em>` },
      "Qualité 'Empaleuse' desc mentionne compétence 'Nage' absente skills.json",
    ],
    [{ book: null }, "Référence livre obligatoire (book + page)"],
    [{ page: "297" }, "Référence livre obligatoire (book + page)"],
    [{ book: "XYZ" }, "Qualité 'Empaleuse' ref livre 'XYZ' absente books.json"],
    [{ page: 301 }, "Qualité 'Empaleuse' ref LDB p.301 (attendu LDB p.297-300)"],
    [{ book: "AU2" }, "Qualité 'Empaleuse' ref AU2 p.297 (attendu LDB p.297-300)"],
  ])("with %j is told %s", async (fields, message) => {
    expect(await check(tablesWith({ qualities: { 8: fields } }))).toEqual([`qualities.json, row 8: ${message}`]);
  });

  it.each([
    [{ label: "Rapide" }, ", row 33: La qualité 'Rapide' existe déjà"],
    [{ label: " " }, ", row 33: Label vide/doublon/trop long"],
    [{ label: "Lourde", subType: "Armure" }, ", row 33: Qualité 'Lourde': une qualité d'armure n'a pas d'indice"],
    [{ label: "Lourde", prefix: "" }, ": Atouts d'Arme: 21 (attendu 20)"],
  ])("that is added as %j is told%s", async (fields, message) => {
    expect(await check(tablesWith({ qualities: adding(fields) }))).toEqual([`qualities.json${message}`]);
  });
});

describe("a use of them", () => {
  it.each([
    ["Dévastatrice, Inoffensive", "'Inoffensive' incompatible avec 'Dévastatrice' sur même équipement"],
    ["inoffensive,PERCUTANTE", "'Inoffensive' incompatible avec 'Percutante' sur même équipement"],
    ["Lente, Rapide", "'Lente' incompatible avec 'Rapide' sur même équipement"],
    ["Précise , Imprécise".normalize("NFD"), "'Imprécise' incompatible avec 'Précise' sur même équipement"],
    ["Recharge", "'Recharge' nécessite une spécialisation (Indice)"],
    ["Recharge (vite)", "Indice de 'Recharge' invalide: vite (attendu 1-99)"],
    ["Rapide (2)", "'Rapide' n'accepte pas de spécialisation, reçu '2'"],
    ["Rapide, rapide", "'Rapide' répétée sur même équipement"],
    ["Flexible", "'Flexible' est une qualité d'Armure"],
    ["Magique", "Référence 'Magique' absente qualities.json"],
    ["Recharge (2", "Référence 'Recharge (2' absente qualities.json"],
  ])("on gear as %j is told %s", async (quality, message) => {
    expect(await check(tablesWith({ trappings: { 1: { quality } } }))).toEqual([`trappings.json, row 1: ${message}`]);
  });

  it.each([
    [{ psychologies: "Peur (11)" }, "Indices Peur/Terreur hors plage raisonnable: 11 (attendu 0-10)"],
    [{ psychologies: "Terreur -1" }, "Indices Peur/Terreur hors plage raisonnable: -1 (attendu 0-10)"],
    [{ psychologies: "Haine" }, "'Haine' nécessite une spécialisation (Cible)"],
    [{ psychologies: "Haine (elfes)" }, "Cible 'elfes' ne désigne aucun groupe de creatures.json"],
    [{ traits: "Volant" }, "Référence 'Volant' absente traits.json"],
    [{ weapon: "Plumes" }, "'Plumes' n'est pas une Arme"],
    [{ label: "Kangourou" }, "Label 'Kangourou' doublon"],
  ])("on a species as %j is told %s", async (fields, message) => {
    expect(await check(tablesWith({ creatures: { 2: fields } }))).toEqual([`creatures.json, row 2: ${message}`]);
  });
});

describe("the checker", () => {
  const FAULTY = {
    psychologies: { 1: { prefix: "?", page: -1 } },
    qualities: { 30: { type: "Défaut", subType: "Été" } },
    trappings: { 2: { quality: "Lente, Rapide", price: "cher" } },
    creatures: (rows) => [...rows.slice(1), 7],
  };

  it("reports all faults in one run, one a line, and exits 1", async () => {
    const { exitCode, stdout } = await runCommand(["rules", "check", tablesWith(FAULTY)]);
    expect([exitCode, ...stdout.trimEnd().split("\n")]).toEqual([
      1,
      "psychologies.json, row 1: Prefix '?' invalide",
      "psychologies.json, row 1: Référence livre manquante",
      "qualities.json, row 30: SubType doit être 'Arme' ou 'Armure', reçu 'Été'",
      "creatures.json, row 75: Objet JSON attendu",
      "creatures.json: Espèces absentes: kangaroo",
      expect.stringMatching(/^trappings.json, row 2: Champ 'price': .*nombre attendu/),
      "trappings.json, row 2: 'Lente' incompatible avec 'Rapide' sur même équipement",
    ]);
  });

  it("passes the project's own tables, and cannot run without a folder", async () => {
    expect(await runCommand(["rules", "check", packageFile("shared/data")])).toMatchObject({ exitCode: 0, stderr: "" });
    expect(await runCommand(["rules", "check", "nowhere"])).toMatchObject({
      exitCode: 2,
      stderr: "builazoo: nowhere is not a folder.\n",
    });
  });

  it.each([{}, FAULTY])("finds the same in files saved with a BOM, CRLF and decomposed accents", async (changes) => {
    const folder = tablesWith(changes);
    const expected = await check(folder);
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8").normalize("NFD").replaceAll("\n", "\r\n")}`);
    }
    expect(await check(folder)).toEqual(expected);
  });

  it("passes quality lists in other spacing and letter case", async () => {
    const retyped = (rows) =>
      rows.map((row) => ({
        ...row,
        quality: ` ${row.quality.toUpperCase().replaceAll(", ", " ,").replace(" (", "( ")}`,
      }));
    expect(await check(tablesWith({ trappings: retyped, anatomy: retyped }))).toEqual([]);
  });

  it("names the kinds of gear that there are", async () => {
    expect(await check(tablesWith({ trappings: { 1: { subType: "arme" } } }))).toContain(
      "trappings.json, row 1: Champ 'subType': 'Arme' ou 'Armure' attendu",
    );
  });

  it("gives the line and column of broken JSON, as one fault, and goes on to the other files", async () => {
    const folder = tablesWith({ psychologies: { 1: { page: 0 } }, traits: () => ({}) });
    writeFileSync(join(folder, "qualities.json"), '[\r\n  { "index": 0,, }\r\n]');
    rmSync(join(folder, "books.json"));
    expect(await check(folder)).toEqual([
      "psychologies.json, row 1: Référence livre manquante",
      expect.stringMatching(/^qualities.json: .* is not valid JSON: .* at line 2, column 16\.$/),
      expect.stringMatching(/^books.json: .* cannot be read/),
      expect.stringMatching(/^traits.json: .* must hold a JSON list/),
    ]);
  });
});

describe.skipIf(!hasPostgres)("the server", () => {
  it("loads the tables into Postgres, with the specified types and constraints, anew at each start", async () => {
    const settings = await migratedPostgres();
    const query = (text) => queryPostgres(settings.DATABASE_URL, text);
    await (await startServer(settings)).stop();
    await query("update qualities set page = 1");
    await (await startServer(settings)).stop();

    const byIndex = (name) => JSON.parse(readFileSync(packageFile(`shared/data/${name}.json`), "utf8"));
    for (const name of ["psychologies", "qualities"])
      expect(await query(`select * from ${name} order by index`)).toEqual(byIndex(name));
    expect(await query("select from creatures")).toHaveLength(75);

    const columns =
      await query(`select concat_ws(' ', table_name, column_name, udt_name, character_maximum_length, is_nullable) as it
      from information_schema.columns where table_schema = 'public' and table_name in ('psychologies', 'qualities')`);
    const common = [
      "index int4 NO",
      "label varchar 50 NO",
      "prefix varchar 20 YES",
      "desc text NO",
      "book varchar 20 NO",
      "page int4 NO",
    ];
    const ofQualities = [...common, "type varchar 20 NO", "subType varchar 20 NO"];
    expect(new Set(columns.map(({ it }) => it))).toEqual(
      new Set([
        ...common.map((column) => `psychologies ${column}`),
        ...ofQualities.map((column) => `qualities ${column}`),
      ]),
    );
    for (const change of ["type = 'Bonus'", `"subType" = 'Outil'`, "label = 'Rapide'", "index = 1"]) {
      await expect(query(`update qualities set ${change} where index = 0`)).rejects.toThrow(/violates/);
    }
    await expect(query("update psychologies set label = 'Peur'")).rejects.toThrow(/violates/);
  });
});
