import type { Address } from "@builazoo/shared/protocol/answers";
import { Id } from "@builazoo/shared/protocol/commands";
import { zooCode } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchFriends, reportName, setTie } from "../../net/friends.ts";
import { fetchPublicZoo } from "../../net/market.ts";
import { linkTo } from "../../state/links.ts";
import { useGame } from "../game-context.ts";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer, useChangeable } from "../parts/answer.tsx";
import { Icon } from "../parts/picture.tsx";
import { ShareLink } from "../selling/share-link.tsx";
import { GuestBookPage } from "./guest-book.tsx";

/** One zoo, and all that can be done with it. Its id may come from a link, and be anything. */
export function ZooCard({ zooId }: { readonly zooId: string }): JSX.Element {
  const { credentials } = useGame();
  const id = Id.safeParse(zooId).data;
  const answer = useAnswer(zooId, async () => id && fetchPublicZoo(credentials, id));
  const isGone = !id || answer.failure === "unknown_zoo";
  return (
    <DetailSheet title={t("friends.card")}>
      {isGone && <p class="warning">{t(id ? "friends.gone" : "friends.malformed")}</p>}
      {!isGone &&
        (answer.value ? <Card zoo={answer.value} /> : <Awaiting answer={answer} text={t("friends.loading")} />)}
    </DetailSheet>
  );
}

function Card({ zoo }: { readonly zoo: Address }): JSX.Element {
  const game = useGame();
  const [isSharing, setSharing] = useState(false);
  const ties = useChangeable("", () => fetchFriends(game.credentials));
  const isOwn = zoo.id === game.zooId;
  const isFollowed = ties.value?.followed.some((friend) => friend.zoo.id === zoo.id) ?? false;
  const isBlocked = ties.value?.blocked.some(({ id }) => id === zoo.id) ?? false;
  const tie = (kind: "follow" | "block", isOn: boolean) => (): void =>
    ties.change(() => setTie(game.credentials, zoo.id, kind, isOn).finally(() => game.proposals.open.refresh()));
  return (
    <>
      <p class="zoo-name">
        {zoo.is_bot && <Icon name="robot" label={t("map.bot")} />} <strong>{zoo.name}</strong>{" "}
        <small>{zooCode(zoo.id)}</small>
      </p>
      <div class="fields">
        {!isOwn && (
          <Button label={t("record.visit")} icon="house" tone="primary" onClick={() => game.showZoo(zoo.id)} />
        )}
        {!isOwn && (
          <Button
            label={t(isFollowed ? "friends.unfollow" : "friends.follow")}
            icon={isFollowed ? "check" : "friends"}
            disabled={!ties.value}
            isBusy={ties.isBusy}
            onClick={tie("follow", !isFollowed)}
          />
        )}
        <Button label={t("friends.onMap")} icon="map" onClick={() => game.showOnMap(zoo.position)} />
        <Button label={t("sales.share")} icon="flag" onClick={() => setSharing(!isSharing)} />
      </div>
      {isSharing && <ShareLink label={t("friends.link")} link={linkTo("zoo", zoo.id)} />}
      {!isOwn && (
        <Button
          label={t("proposal.make")}
          icon="gift"
          onClick={() => game.showDetail({ kind: "propose", draft: { zoo } })}
        />
      )}
      {!isOwn && !zoo.is_bot && (
        <>
          <div class="choice">
            <Button
              label={t(isBlocked ? "friends.unblock" : "friends.block")}
              disabled={!ties.value}
              isBusy={ties.isBusy}
              onClick={tie("block", !isBlocked)}
            />
            <Report zoo={zoo} />
          </div>
          <small role="status">{isBlocked && t("friends.isBlocked")}</small>
        </>
      )}
      {/* Last, since it grows as it loads. */}
      <GuestBookPage zooId={zoo.id} />
    </>
  );
}

function Report({ zoo }: { readonly zoo: Address }): JSX.Element {
  const { credentials } = useGame();
  const { value: isReported, isBusy, change } = useChangeable(zoo.id, async () => false);
  return (
    <Button
      label={t(isReported ? "friends.reported" : "friends.report")}
      disabled={isReported}
      isBusy={isBusy}
      onClick={() => change(() => reportName(credentials, zoo.id).then(() => true))}
    />
  );
}
