import type { AnimalRecord } from "@builazoo/shared/protocol/answers";
import { dayOf } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { destinationName, speciesName } from "../../i18n/words.ts";
import { fetchRecord } from "../../net/market.ts";
import type { RecordPanel } from "../../state/panels.ts";
import { useGame } from "../game-context.ts";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";

const GENERATIONS = ["parents", "grandparents", "greatGrandparents"] as const;

type Relative = AnimalRecord["forebears"][number];

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Opens an animal's record over the panel that it is in. */
export function RecordButton({ animal, forebears }: { animal: Named; forebears: readonly Named[] }): JSX.Element {
  const game = useGame();
  const open = (): void => {
    const names = Object.fromEntries([...forebears, animal].map(({ id, name }) => [id, name]));
    game.showDetail({ kind: "record", animalId: animal.id, names });
  };
  return <Button label={t("record.title")} icon="book" onClick={open} />;
}

/** Any animal's relatives and the zoos that it has lived in, even after its death. */
export function RecordSheet({ panel }: { readonly panel: RecordPanel }): JSX.Element {
  const game = useGame();
  const { animalId, names } = panel;
  const answer = useAnswer(animalId, () => fetchRecord(game.credentials, animalId));
  const record = answer.value;
  return (
    <DetailSheet title={t("record.title")}>
      {record ? (
        <>
          <div class="row suitor">
            <Kinsman relative={record} name={names[animalId]} />
          </div>
          {game.home.zoo.value?.animals[animalId] && (
            <Button
              label={t("tree.goTo")}
              icon="paw"
              onClick={() => game.showHome({ kind: "animal", animalId, page: "family" })}
            />
          )}
          <Homes homes={record.homes} destination={record.destination} />
          {record.stud_zoo && <p>{t("stud.credit", { zoo: record.stud_zoo.name ?? t("notices.closedZoo") })}</p>}
          <Relatives record={record} panel={panel} />
        </>
      ) : (
        <Awaiting answer={answer} text={t("record.loading")} />
      )}
    </DetailSheet>
  );
}

function Homes({ homes, destination }: Pick<AnimalRecord, "homes" | "destination">): JSX.Element {
  const game = useGame();
  return (
    <>
      <h3>{t("record.homes")}</h3>
      <ul class="rows">
        {homes.map(({ zoo_id, name, since_tick, price }, index) => {
          const day = dayOf(since_tick) + 1;
          return (
            <li key={index} class="row">
              <span class="lines">
                <strong>{name ?? t("record.closedZoo")}</strong>
                <small>{index === 0 ? t("record.born", { day }) : purchaseText(day, price)}</small>
              </span>
              {name !== null && zoo_id !== game.zooId && (
                <button
                  type="button"
                  class="button"
                  aria-label={t("map.visit", { zoo: name })}
                  onClick={() => game.showZoo(zoo_id)}
                >
                  {t("record.visit")}
                </button>
              )}
            </li>
          );
        })}
        {destination && (
          <li class="row">
            <span class="lines">
              <strong>{destinationName(destination)}</strong>
              <small>{t("shipment.home")}</small>
            </span>
          </li>
        )}
      </ul>
    </>
  );
}

/** A reserved sale keeps its price to itself. */
function purchaseText(day: number, price: number | null): string {
  return price === null ? t("notices.reservedSale", { day }) : t("record.bought", { day, price });
}

/** Up the tree and down it. Each relative leads to its own record. */
function Relatives({ record, panel }: { readonly record: AnimalRecord; readonly panel: RecordPanel }): JSX.Element {
  const game = useGame();
  const open = (animalId: string) => (): void => {
    game.showDetail({ ...panel, animalId });
  };
  const groups = [
    { title: t("tree.young"), relatives: record.young },
    ...GENERATIONS.map((name, index) => ({ title: t(`record.${name}`), relatives: forebearsAt(index + 1, record) })),
  ];
  return (
    <>
      {record.forebears.length === 0 && <p>{t("family.founder")}</p>}
      {groups
        .filter(({ relatives }) => relatives.length > 0)
        .map(({ title, relatives }) => (
          <div key={title} class="remedy">
            <h3>{title}</h3>
            <ul class="rows">
              {relatives.map((relative) => (
                <li key={relative.id}>
                  <button type="button" class="row" onClick={open(relative.id)}>
                    <Kinsman relative={relative} name={panel.names[relative.id]} />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        ))}
    </>
  );
}

/** Each once, though one may be a great-grandparent on both sides. */
function forebearsAt(depth: number, record: AnimalRecord): Relative[] {
  if (depth === 0) return [record];
  const ids = new Set(forebearsAt(depth - 1, record).flatMap((young) => [young.parent_a_id, young.parent_b_id]));
  return [...ids].flatMap((id) => record.forebears.find((forebear) => forebear.id === id) ?? []);
}

function Kinsman({ relative, name }: { readonly relative: Relative; readonly name: string | undefined }): JSX.Element {
  const { type, rarity, color_id, whereabouts, death_cause } = relative;
  return (
    <>
      <Standing look={{ type, colorId: color_id, baby: false }} />
      <span class="lines">
        <strong>
          {relative.name ?? name ?? speciesName(type)} <Stars rarity={rarity} />
        </strong>
        <small>
          <Swatch colorId={color_id} /> · {t(`record.${whereabouts}`)}
          {death_cause && ` (${t(`death.${death_cause}`)})`}
        </small>
      </span>
    </>
  );
}
