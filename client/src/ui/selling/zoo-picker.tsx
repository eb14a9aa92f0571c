import type { Address } from "@builazoo/shared/protocol/answers";
import { LONGEST_SEARCH, SearchText } from "@builazoo/shared/protocol/names";
import { zooCode } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { findZoos } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { revealed } from "../parts/focus.ts";
import { Icon } from "../parts/picture.tsx";

interface Props {
  readonly chosen: Address | undefined;
  readonly onChoose: (zoo: Address | undefined) => void;
}

/** Finds another zoo by its name or its code. Names are not unique, so each comes with its code and how far away it is. */
export function ZooPicker({
  hint = t("reserve.hint"),
  chosen,
  onChoose,
}: Props & { readonly hint?: string }): JSX.Element {
  const [typed, setTyped] = useState(chosen?.name ?? "");
  const name = SearchText.safeParse(typed).data;
  return (
    <div class="remedy" ref={revealed}>
      <input
        type="search"
        aria-label={t("reserve.name")}
        placeholder={t("reserve.name")}
        maxLength={LONGEST_SEARCH}
        autocomplete="off"
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          onChoose(undefined);
        }}
        onKeyDown={(press) => press.key === "Enter" && press.preventDefault()}
      />
      {name && <Matches name={name} chosen={chosen} onChoose={onChoose} />}
      <small>{hint}</small>
    </div>
  );
}

function Matches({ name, chosen, onChoose }: Props & { readonly name: string }): JSX.Element {
  const { credentials, zooId, home } = useGame();
  const answer = useAnswer(name, () => findZoos(credentials, name));
  const zoos = answer.value?.filter(({ id }) => id !== zooId);
  if (!zoos) return <Awaiting answer={answer} text={t("reserve.loading")} />;
  if (zoos.length === 0) return <p role="status">{t("reserve.none")}</p>;
  return (
    <ul class="rows" ref={revealed}>
      {(chosen ? [chosen] : zoos).map((zoo) => (
        <li key={zoo.id}>
          <button type="button" class="row" aria-pressed={!!chosen} onClick={() => onChoose(chosen ? undefined : zoo)}>
            {zoo.is_bot && <Icon name="robot" label={t("map.bot")} />}
            <span class="lines">
              <strong>{zoo.name}</strong>
              <small>
                {zooCode(zoo.id)} · {t("map.trip", { time: home.tripTo(zoo.position) })}
              </small>
            </span>
            {chosen && <Icon name="check" />}
          </button>
        </li>
      ))}
    </ul>
  );
}
