import { SIGN_BOARDS } from "@builazoo/shared/catalog/decorations";
import { SPECIES_IDS, type SpeciesId } from "@builazoo/shared/catalog/species";
import { LONGEST_ZOO_NAME, ZooName } from "@builazoo/shared/protocol/names";
import { PLAIN_SIGN, type Sign } from "@builazoo/shared/protocol/sign";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { drawZooHouse } from "../../art/scenery/markers.ts";
import { language, t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { once } from "../../render/pictures.ts";
import { useGame } from "../game-context.ts";
import { Mascot } from "../map/mascot.tsx";
import { Sheet } from "../panels/sheet.tsx";
import { Action } from "../parts/action.tsx";
import { Choice } from "../parts/choice.tsx";
import { Picture } from "../parts/picture.tsx";
import { NameField, NamesLock } from "./name-field.tsx";

/** The zoo's name, and how it looks on the map. */
export function SignSheet(): JSX.Element {
  const game = useGame();
  const name = game.home.zoo.value?.name ?? "";
  const hung = game.home.affairs.value?.sign ?? PLAIN_SIGN;
  const draft = useSignal(hung);
  const { board, mascot } = draft.value;
  const isHung =
    board === hung.board && mascot?.species === hung.mascot?.species && mascot?.color_id === hung.mascot?.color_id;

  function rename(typed: string): Promise<boolean> | undefined {
    const parsed = ZooName.safeParse(typed);
    return parsed.success ? game.act({ type: "rename_zoo", name: parsed.data }) : undefined;
  }

  return (
    <Sheet title={t("decor.sign")} isTall>
      <NamesLock />
      <NameField
        label={t("naming.zoo")}
        saveLabel={t("rename.save")}
        name={name}
        longest={LONGEST_ZOO_NAME}
        onSave={rename}
      />
      <div class="sign-preview" role="img" aria-label={t("sign.title")}>
        <Picture bitmap={once(["own house"], () => drawZooHouse("own"))} zoom={2} />
        {mascot && <Mascot species={mascot.species} colorId={mascot.color_id} />}
        <span class="board" data-board={board}>
          {name}
        </span>
      </div>
      <fieldset class="boards" aria-label={t("sign.board")}>
        {SIGN_BOARDS.map((each) => (
          <button
            type="button"
            key={each}
            class="board"
            data-board={each}
            data-repeatable
            aria-pressed={each === board}
            onClick={() => {
              draft.value = { board: each, mascot };
            }}
          >
            {t(`sign.boards.${each}`)}
          </button>
        ))}
      </fieldset>
      <MascotChoice draft={draft} />
      <Action
        label={t(isHung ? "sign.hung" : "sign.hang")}
        tone="primary"
        disabled={isHung}
        intention={{ type: "choose_sign", board, ...mascot }}
      />
      <small>{t("sign.pitch")}</small>
    </Sheet>
  );
}

function MascotChoice({ draft }: { readonly draft: Signal<Sign> }): JSX.Element {
  const album = useGame().home.album.value ?? {};
  const { board, mascot } = draft.value;
  const kept = SPECIES_IDS.filter((id) => id in album)
    .map((id) => ({ value: id, text: speciesName(id) }))
    .sort((a, b) => a.text.localeCompare(b.text, language.value));

  function choose(species: SpeciesId | "", colorId = species ? album[species]?.[0] : undefined): void {
    draft.value = { board, mascot: species && colorId !== undefined ? { species, color_id: colorId } : null };
  }

  return (
    <div class="mascot-choice">
      <Choice<SpeciesId | "">
        label={t("sign.mascot")}
        options={[{ value: "", text: t("sign.noMascot") }, ...kept]}
        current={mascot?.species ?? ""}
        onChoose={choose}
      />
      {mascot && (
        <Choice
          label={t("sign.mascotColor")}
          options={(album[mascot.species] ?? []).map((id) => ({ value: id, text: biomeName(id) }))}
          current={mascot.color_id}
          onChoose={(colorId) => choose(mascot.species, colorId)}
        />
      )}
    </div>
  );
}
