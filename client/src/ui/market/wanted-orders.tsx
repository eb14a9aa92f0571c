import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { MAX_WANTED } from "@builazoo/shared/rules/market/wanted";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchWanted } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { SpeciesChoice } from "./choices.tsx";
import { OpenOrder } from "./open-order.tsx";
import { WantedForm } from "./wanted-form.tsx";
import { WantedSummary } from "./wanted-summary.tsx";

/** The player's own wanted orders, and then everyone else's. */
export function WantedOrders(): JSX.Element {
  const game = useGame();
  const { panel, home } = game;
  const draft = panel.value?.kind === "wanted" && "draft" in panel.value ? panel.value.draft : undefined;
  const orders = home.affairs.value?.wanted ?? [];
  const showForm = (isShown: boolean) => (): void => {
    if (panel.value?.kind === "wanted") panel.value = { kind: "wanted", ...(isShown && { draft: {} }) };
  };
  // The order that has just been posted may be the last that there was room for.
  const hasRoom = orders.length < MAX_WANTED || game.isPending({ type: "post_wanted" });
  if (draft && hasRoom) return <WantedForm draft={draft} onDone={showForm(false)} />;
  return (
    <>
      <h3>
        {t("wanted.mine")} ({orders.length}/{MAX_WANTED})
      </h3>
      {orders.length === 0 ? (
        <small>{t("wanted.pitch")}</small>
      ) : (
        <ul class="rows">
          {orders.map((order) => (
            <li key={order.id} class="entry">
              <WantedSummary order={order} />
              <Action
                label={t("wanted.cancel")}
                gain={order.price}
                intention={{ type: "cancel_wanted", wanted_id: order.id }}
              />
            </li>
          ))}
        </ul>
      )}
      {hasRoom && <Button label={t("wanted.new")} tone="primary" onClick={showForm(true)} />}
      {draft && <p class="warning">{t("refusal.too_many_wanted")}</p>}
      <h3>{t("wanted.others")}</h3>
      <OthersOrders />
    </>
  );
}

function OthersOrders(): JSX.Element {
  const { credentials } = useGame();
  const [species, setSpecies] = useState<SpeciesId>();
  const answer = useAnswer(species ?? "", () => fetchWanted(credentials, species));
  return (
    <>
      <SpeciesChoice none={t("search.anySpecies")} current={species} onChoose={setSpecies} />
      {!answer.value && <Awaiting answer={answer} text={t("wanted.loading")} />}
      {answer.value?.items.length === 0 && <p role="status">{t("wanted.none")}</p>}
      {answer.value && answer.value.items.length > 0 && (
        <PagedList
          first={answer.value}
          fetchPage={(cursor) => fetchWanted(credentials, species, cursor)}
          show={(order) => <OpenOrder order={order} />}
        />
      )}
    </>
  );
}
