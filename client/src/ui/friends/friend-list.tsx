import type { Friend } from "@builazoo/shared/protocol/friends";
import type { Variant } from "@builazoo/shared/protocol/studbook";
import { zooCode } from "@builazoo/shared/rules/search";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { fetchFriends } from "../../net/friends.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Coins, Stars } from "../parts/figures.tsx";
import { Standing } from "../parts/picture.tsx";
import { ZooPicker } from "../selling/zoo-picker.tsx";
import { ZooLine } from "./zoo-line.tsx";

export function FriendList(): JSX.Element {
  const game = useGame();
  const answer = useAnswer("", () => fetchFriends(game.credentials));
  const friends = answer.value;
  const open = (zooId: string | undefined): void => void (zooId && game.showDetail({ kind: "zoo", zooId }));
  return (
    <>
      <ZooPicker
        hint={t("friends.hint", { code: zooCode(game.zooId) })}
        chosen={undefined}
        onChoose={(zoo) => open(zoo?.id)}
      />
      <Button label={t("friends.ownCard")} icon="house" onClick={() => open(game.zooId)} />
      <h3>{t("friends.followed")}</h3>
      {!friends && <Awaiting answer={answer} text={t("friends.loading")} />}
      {friends?.followed.length === 0 && <small>{t("friends.none")}</small>}
      <ul class="rows">
        {friends?.followed.map((friend) => (
          <Followed key={friend.zoo.id} friend={friend} />
        ))}
      </ul>
      {friends && friends.blocked.length > 0 && <h3>{t("friends.blocked")}</h3>}
      {friends?.blocked.map((zoo) => (
        <ZooLine key={zoo.id} zoo={zoo} />
      ))}
    </>
  );
}

function Followed({ friend: { zoo, offers, births } }: { readonly friend: Friend }): JSX.Element {
  const game = useGame();
  return (
    <li class="entry">
      <ZooLine zoo={zoo} />
      {offers.length + births.length > 0 && (
        <div class="glimpses">
          {offers.map((offer) => (
            <Glimpse key={offer.id} {...offer} onClick={() => game.showDetail({ kind: "offer", offerId: offer.id })}>
              <Coins amount={offer.price} />
            </Glimpse>
          ))}
          {births.map(({ animal_id: animalId, ...baby }) => (
            <Glimpse key={animalId} {...baby} isBaby onClick={() => game.showDetail({ kind: "entry", animalId })}>
              <small>{t("friends.born")}</small>
            </Glimpse>
          ))}
        </div>
      )}
    </li>
  );
}

interface GlimpseProps extends Variant {
  readonly rarity: number;
  readonly isBaby?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

function Glimpse({ species, color_id, rarity, isBaby = false, onClick, children }: GlimpseProps): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      <Standing look={{ type: species, colorId: color_id, baby: isBaby }} />
      <span class="unseen">{speciesName(species)}</span>
      <Stars rarity={rarity} />
      {children}
    </button>
  );
}
