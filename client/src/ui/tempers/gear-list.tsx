import { GEAR, type Gear } from "@builazoo/shared/catalog/items";
import type { Locker } from "@builazoo/shared/protocol/clashes";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { itemName } from "../../i18n/temper-words.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { Traits } from "./nature.tsx";

export function GearList({ locker }: { readonly locker: Locker }): JSX.Element {
  const { home } = useGame();
  return (
    <>
      <h3>{t("gear.title")}</h3>
      <small>{t("gear.pitch")}</small>
      {locker.drilled_until > 0 && (
        <p class="remark">{t("gear.drilled", { time: home.timeUntil(locker.drilled_until) })}</p>
      )}
      <ul class="rows">
        {GEAR.map((gear) => (
          <GearRow key={gear.id} gear={gear} locker={locker} />
        ))}
      </ul>
    </>
  );
}

function GearRow({ gear, locker }: { readonly gear: Gear; readonly locker: Locker }): JSX.Element {
  const { id, kind, price } = gear;
  const wear = locker.wear[id];
  const isWielded = locker.wielded === id;
  const inHand = isWielded ? "gear.wielded" : "gear.wield";
  return (
    <li class="row gear">
      <span class="lines">
        <strong>{itemName(gear)}</strong>
        <small>
          {gear.kind === "armour" && t("nature.protection", { points: gear.points })}
          {gear.kind === "weapon" && t("gear.power", { damage: gear.damage, reach: gear.reach })}{" "}
          {Boolean(wear) && <b class="tag bad">−{wear}</b>}
        </small>
      </span>
      {wear === 0 ? (
        <Action
          label={t(kind === "weapon" ? inHand : "gear.worn")}
          disabled={kind !== "weapon" || isWielded}
          intention={{ type: "wield_gear", gear: id }}
        />
      ) : (
        <Action
          label={t(wear ? "gear.replace" : "gear.buy")}
          price={price}
          intention={{ type: "buy_gear", gear: id }}
        />
      )}
      <p>
        <Traits item={gear} />
      </p>
    </li>
  );
}
