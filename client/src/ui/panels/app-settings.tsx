import { MOST_PUSHES_A_DAY } from "@builazoo/shared/protocol/push";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { install, wayToInstall } from "../../browser/installing.ts";
import { t } from "../../i18n/language.ts";
import { fetchPushKey } from "../../net/push.ts";
import { canPush, type PushObstacle, turnPushOff, turnPushOn } from "../../state/push.ts";
import { pushedZooId } from "../../state/push-choice.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { Check } from "../parts/check.tsx";
import { revealed } from "../parts/focus.ts";

export function AppSettings(): JSX.Element {
  return (
    <>
      <InstallOffer />
      {canPush ? (
        <PushChoice />
      ) : (
        <small>{t(wayToInstall.value === "share" ? "push.installFirst" : "push.cannot")}</small>
      )}
    </>
  );
}

function InstallOffer(): JSX.Element {
  const way = wayToInstall.value;
  return (
    <div class="install" aria-live="polite">
      {way === "button" ? (
        <Button label={t("install.button")} onClick={() => void install()} />
      ) : (
        <small>{t(`install.${way}`)}</small>
      )}
    </div>
  );
}

function PushChoice(): JSX.Element {
  const { credentials, zooId } = useGame();
  // Asked ahead, so that the player is not asked for a permission that would be of no use.
  const key = useAnswer("push key", () => fetchPushKey(credentials));
  const [awaited, setAwaited] = useState<boolean>();
  const [obstacle, setObstacle] = useState<PushObstacle | "failed">();

  async function choose(isOn: boolean): Promise<void> {
    if (awaited !== undefined) return;
    setAwaited(isOn);
    const guest = { token: credentials.token, zoo_id: zooId };
    try {
      if (!isOn) await turnPushOff(guest);
      setObstacle(!isOn ? undefined : key.value?.public_key === null ? "hostOff" : await turnPushOn(guest));
    } catch {
      setObstacle("failed");
    }
    setAwaited(undefined);
  }

  return (
    <>
      <Check
        label={t("push.label")}
        isOn={awaited ?? pushedZooId.current.value === zooId}
        onChange={(isOn) => void choose(isOn)}
      />
      <small>{t("push.what", { most: MOST_PUSHES_A_DAY })}</small>
      {obstacle && (
        <p class="warning" role="alert" ref={revealed}>
          {t(`push.${obstacle}`)}
        </p>
      )}
    </>
  );
}
