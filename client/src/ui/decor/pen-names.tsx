import { LONGEST_PEN_NAME, PenName } from "@builazoo/shared/protocol/names";
import { dwellersIn } from "@builazoo/shared/rules/land/housing";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { NameField, NamesLock } from "./name-field.tsx";

/** Of the pen whose plate was tapped, or else of them all. */
export function PenNames({ penNumber }: { readonly penNumber: number | undefined }): JSX.Element | null {
  const estate = useGame().home.estate.value;
  if (!estate) return null;
  const pens = estate.terrain.pens
    .filter(({ plate }) => plate.number === (penNumber ?? plate.number))
    .sort((a, b) => a.plate.number - b.plate.number);
  return (
    <Sheet title={penNumber ? t("naming.pen", { number: penNumber }) : t("decor.pens")} isTall>
      <NamesLock />
      <small>{t(pens.length > 0 ? "naming.pensPitch" : "naming.noPen")}</small>
      {pens.map((pen) => (
        <PenNameField key={pen.plate.number} pen={pen} estate={estate} />
      ))}
    </Sheet>
  );
}

function PenNameField({ pen, estate }: { readonly pen: Pen; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const { number, name } = pen.plate;
  const species = new Set(dwellersIn(estate.terrain, pen, estate.animals).map(({ type }) => speciesName(type)));
  const contents = species.size > 0 ? [...species] : pen.biomes.map(biomeName);

  function save(typed: string): Promise<boolean> | undefined {
    const [tile] = pen.tiles;
    const parsed = PenName.optional().safeParse(typed.trim() || undefined);
    return tile && parsed.success ? game.act({ type: "name_pen", ...tile, name: parsed.data }) : undefined;
  }

  return (
    <NameField
      label={`${t("naming.pen", { number })} · ${contents.join(", ")}`}
      saveLabel={t("naming.savePen", { number })}
      name={name ?? ""}
      longest={LONGEST_PEN_NAME}
      onSave={save}
    />
  );
}
