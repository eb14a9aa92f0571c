import type { ResidentJson, ResidentPage } from "@builazoo/shared/protocol/reserves";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Page } from "../../net/market.ts";
import { fetchResidents } from "../../net/reserves.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { AwaitingPoll } from "./parts.tsx";
import { ResidentSummary } from "./resident-summary.tsx";

/** All the animals of the reserve that is being visited. Each row leads to its animal. */
export function WildlifeSheet(): JSX.Element | null {
  const game = useGame();
  const visit = game.reserveVisit.value;
  if (!visit) return null;
  const first = visit.latest.answer.value;
  const choose = (resident: ResidentJson): void => {
    game.putDown();
    visit.choose(resident);
  };
  return (
    <Sheet title={t("nav.residents")} isTall>
      {!first && <AwaitingPoll of={visit.latest} text={t("link.connecting")} />}
      {first?.residents.length === 0 && <p>{t("reserves.empty")}</p>}
      {first && (
        <PagedList
          first={rowsOf(first)}
          fetchPage={async (cursor) =>
            rowsOf(await fetchResidents(game.credentials, visit.reserve.peek().week, cursor))
          }
          show={(resident) => (
            <button type="button" class="row" onClick={() => choose(resident)}>
              <ResidentSummary resident={resident} />
            </button>
          )}
        />
      )}
    </Sheet>
  );
}

function rowsOf({ residents, next }: ResidentPage): Page<ResidentJson> {
  return { items: residents, next };
}
