import { SPECIES, SPECIES_IDS, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PSYCHOLOGY_IDS, QUALITY_IDS } from "@builazoo/shared/rulebook/labels";
import { FRICTIONS, frictionBetween, GRACE_TICKS } from "@builazoo/shared/rules/animals/friction";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { language, t } from "../../i18n/language.ts";
import { traitOf } from "../../i18n/temper-words.ts";
import { speciesName } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Choice, setterOf } from "../parts/choice.tsx";
import { Standing } from "../parts/picture.tsx";
import { NatureFacts } from "./nature.tsx";

export function Bestiary({ estate }: { readonly estate: Estate }): JSX.Element {
  const { panel, home } = useGame();
  const asked = panel.value && "species" in panel.value ? panel.value.species : undefined;
  const chosen = useSignal<SpeciesId>(asked ?? estate.animals[0]?.type ?? "lion");
  const type = chosen.value;
  const inOrder = SPECIES_IDS.toSorted((a, b) => speciesName(a).localeCompare(speciesName(b), language.value));
  const options = inOrder.map((value) => ({ value, text: speciesName(value) }));
  return (
    <>
      <small>{t("bestiary.pitch")}</small>
      <div class="specimen">
        <Standing look={{ type, colorId: SPECIES[type].nativeBiome, baby: false }} />
        <Choice label={t("bestiary.species")} options={options} current={type} onChoose={setterOf(chosen)} />
      </div>
      <NatureFacts animal={{ type }} />
      <Enemies type={type} among={inOrder} />

      <h3>{t("clash.title")}</h3>
      <small>{t("bestiary.clashes", { time: home.timeFor(GRACE_TICKS) })}</small>
      <h3>{t("bestiary.temperaments")}</h3>
      <small>{t("bestiary.quirks")}</small>
      <ul class="facts">
        {PSYCHOLOGY_IDS.map((psychology) => (
          <li key={psychology}>
            <strong>{t(`temper.${psychology}`, { target: "…", index: "1–3" })}</strong>
            <small>{t(`temperMeans.${psychology}`)}</small>
          </li>
        ))}
      </ul>
      <h3>{t("bestiary.traits")}</h3>
      <ul class="facts">
        {QUALITY_IDS.map((quality) => traitOf(quality, "N")).map(({ name, means }) => (
          <li key={name}>
            <strong>{name}</strong>
            <small>{means}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Enemies({ type, among }: { readonly type: SpeciesId; readonly among: readonly SpeciesId[] }): JSX.Element {
  const lists = FRICTIONS.map((friction) => ({
    friction,
    names: among.filter((other) => frictionBetween({ type }, { type: other }) === friction).map(speciesName),
  })).filter(({ names }) => names.length > 0);
  if (lists.length === 0) return <p class="remark">{t("bestiary.friendly")}</p>;
  return (
    <ul class="facts remark">
      {lists.map(({ friction, names }) => (
        <li key={friction}>
          <strong>{t(`bestiary.${friction}`)}</strong>
          <small>{names.join(", ")}</small>
        </li>
      ))}
    </ul>
  );
}
