import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import { LONGEST_ZOO_NAME, ZooName } from "@builazoo/shared/protocol/names";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import { signUp } from "../net/api.ts";
import { standing } from "../stage/pictures.ts";
import { linkedOffer } from "../state/offer-link.ts";
import { failureOf, failureText } from "./parts/answer.tsx";
import { LanguageSwitch } from "./parts/language-switch.tsx";
import { Picture } from "./parts/picture.tsx";

const PARADE: readonly SpeciesId[] = ["penguin", "zebra", "lion", "panda", "fox"];

interface Props {
  readonly isUnknown: boolean;
  readonly onOpened: (guest: Guest) => void;
}

export function Welcome({ isUnknown, onOpened }: Props): JSX.Element {
  const name = useSignal("");
  const problem = useSignal("");
  const isOpening = useSignal(false);

  async function open(): Promise<void> {
    const parsed = ZooName.safeParse(name.value);
    problem.value = parsed.success ? "" : t("welcome.badName", { longest: LONGEST_ZOO_NAME });
    if (!parsed.success || isOpening.value) return;
    isOpening.value = true;
    try {
      onOpened(await signUp(location.origin, parsed.data));
    } catch (error) {
      problem.value = failureText(failureOf(error));
    }
    isOpening.value = false;
  }

  return (
    <main class="welcome">
      <LanguageSwitch />
      <h1>Builazoo</h1>
      <div class="parade">
        {PARADE.map((type) => {
          const look = { type, colorId: SPECIES[type].nativeBiome, baby: false };
          return <Picture key={type} bitmap={standing(look)} zoom={2} />;
        })}
      </div>
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          void open();
        }}
      >
        <p>{t("welcome.pitch")}</p>
        {isUnknown && <p class="warning">{t("welcome.unknown")}</p>}
        {linkedOffer() !== undefined && <p class="remark">{t("offer.welcome")}</p>}
        <label for="zoo-name">{t("welcome.name")}</label>
        <input
          id="zoo-name"
          value={name}
          maxLength={LONGEST_ZOO_NAME}
          placeholder={t("welcome.example")}
          autocomplete="off"
          onInput={(event) => {
            name.value = event.currentTarget.value;
          }}
        />
        {problem.value && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="button primary" disabled={isOpening}>
          {t("welcome.open")}
        </button>
        <small>{t("welcome.promise")}</small>
      </form>
    </main>
  );
}
