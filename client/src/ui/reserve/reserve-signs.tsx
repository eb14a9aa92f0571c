import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { FOOT } from "../../scenes/map/layout.ts";
import { reserveName } from "../../state/reserves.ts";
import { useGame } from "../game-context.ts";
import { ReserveProgress } from "./parts.tsx";

/** This week's sign leads to what it asks for, and an older one to a visit. Tab passes them by: the menu has them all. */
export function ReserveSigns(): JSX.Element {
  const game = useGame();
  const { page, onMap } = game.reserves;
  useEffect(() => page.watch(), [page]);
  return (
    <>
      {onMap.value.map((reserve, age) => {
        const { week, position, progress } = reserve;
        const name = reserveName(reserve);
        return (
          <button
            type="button"
            key={week}
            class={age === 0 ? "reserve-sign open" : "reserve-sign"}
            style={{ left: `${position.x}px`, top: `${position.y + FOOT.reserve}px` }}
            tabIndex={-1}
            aria-label={t("reserves.sign", { name, ...progress })}
            onClick={() => (age === 0 ? game.show({ kind: "reserves" }) : game.showReserve(reserve))}
          >
            <span class="plate">
              <strong>{name}</strong>
              {age === 0 ? (
                <ReserveProgress reserve={reserve} />
              ) : (
                <small>{t("reserves.week", { number: week + 1 })}</small>
              )}
            </span>
          </button>
        );
      })}
    </>
  );
}
