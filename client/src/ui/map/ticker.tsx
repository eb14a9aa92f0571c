import type { Headline } from "@builazoo/shared/protocol/friends";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { fetchHeadlines } from "../../net/friends.ts";
import { Polled } from "../../net/polled.ts";
import { reserveName } from "../../state/reserves.ts";
import { useGame } from "../game-context.ts";
import { usePolled } from "../parts/answer.tsx";

const SHOWN_MS = 7000;

/** One line of the world's news at a time. It takes no taps, so it never comes between a finger and an offer. */
export function Ticker(): JSX.Element | null {
  const { credentials, reserves } = useGame();
  const headlines = usePolled(useMemo(() => new Polled(() => fetchHeadlines(credentials)), [credentials]));
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), SHOWN_MS);
    return () => clearInterval(timer);
  }, []);

  const lines = headlines.value?.headlines.map(textOf) ?? [];
  const [reserve] = reserves.onMap.value;
  if (reserve) lines.push(t("ticker.reserve", { reserve: reserveName(reserve), ...reserve.progress }));
  const line = lines[turn % lines.length];
  return line ? (
    <p class="ticker" key={turn}>
      {line}
    </p>
  ) : null;
}

function textOf(headline: Headline): string {
  const { type, species, color_id, rarity } = headline;
  return t(`ticker.${type}`, {
    animal: `${speciesName(species)} ${rarity}★, ${biomeName(color_id)}`,
    zoo: "zoo" in headline ? headline.zoo.name : "",
    price: "price" in headline ? headline.price : 0,
  });
}
