import { GREETINGS, type Phrase, STAMPS } from "@builazoo/shared/catalog/phrases";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { timeAgo } from "../../i18n/words.ts";
import { fetchGuestBook, signGuestBook } from "../../net/friends.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting, useChangeable } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Icon } from "../parts/picture.tsx";
import { ZooLine } from "./zoo-line.tsx";

export function GuestBookPage({ zooId }: { readonly zooId: string }): JSX.Element {
  const game = useGame();
  const { home, credentials } = game;
  const book = useChangeable(zooId, () => fetchGuestBook(credentials, zooId));
  const [phrase, setPhrase] = useState<Phrase>(GREETINGS[0]);
  if (!book.value) return <Awaiting answer={book} text={t("friends.loading")} />;
  const { entries, signs_again_at } = book.value;
  const tick = home.zoo.value?.tick ?? 0;
  const sign = (words: Phrase) => (): void => book.change(() => signGuestBook(credentials, zooId, words));
  const isGuest = zooId !== game.zooId;
  return (
    <>
      <h3>{t("friends.guestBook")}</h3>
      {isGuest && signs_again_at > tick && (
        <small>{t("friends.signed", { time: home.timeUntil(signs_again_at) })}</small>
      )}
      {isGuest && signs_again_at <= tick && (
        <>
          <div class="stamps">
            {STAMPS.map((stamp) => (
              <button key={stamp} type="button" class="round" title={t(`phrase.${stamp}`)} onClick={sign(stamp)}>
                <Icon name={stamp} zoom={1.5} label={t(`phrase.${stamp}`)} />
              </button>
            ))}
          </div>
          <div class="greeting">
            <Choice<Phrase>
              label={t("proposal.word")}
              options={GREETINGS.map((value) => ({ value, text: t(`phrase.${value}`) }))}
              current={phrase}
              onChoose={setPhrase}
            />
            <Button label={t("friends.sign")} isBusy={book.isBusy} onClick={sign(phrase)} />
          </div>
        </>
      )}
      {entries.length === 0 && <small>{t("friends.noGuests")}</small>}
      <ul class="rows">
        {entries.map(({ id, zoo, phrase: words, tick: signedTick }) => {
          const stamp = STAMPS.find((each) => each === words);
          return (
            <li key={id}>
              <ZooLine zoo={zoo}>
                {stamp ? <Icon name={stamp} label={t(`phrase.${words}`)} /> : <q>{t(`phrase.${words}`)}</q>} ·{" "}
                {timeAgo((tick - signedTick) / home.pace)}
              </ZooLine>
            </li>
          );
        })}
      </ul>
    </>
  );
}
