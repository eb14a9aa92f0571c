import { type PanelJson, Trail, type ZooFile, ZooTrail } from "@builazoo/shared/protocol/admin";
import { zooCode } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { formatNumber } from "../parts/cells.tsx";
import { Heading } from "../parts/heading.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { PanelCards } from "../parts/panel-card.tsx";
import { askAdmin } from "../session.ts";
import { ZooActions } from "./zoo-actions.tsx";

const STANDINGS: Record<ZooFile["standing"], string> = {
  guest: "A guest, with no login",
  secured: "A player with a login",
  banned: "Banned",
  bot: "A bot",
  deleted: "Deleted by its owner",
};

const ACTIONS: PanelJson = {
  title: "Admins' actions",
  description: "The latest 1,000.",
  shape: "table",
  sql: `select a.done_at, a.action, a.zoo_id, z.label as zoo, a.detail
from dashboard.admin_actions a
left join dashboard.zoos z using (zoo_id)
order by a.action_id desc
limit 1000`,
};

export function ZooPage({ id }: { readonly id: string }): JSX.Element {
  return (
    <Loaded question={id} ask={() => askAdmin(`/zoos/${id}`, ZooTrail)}>
      {({ zoo, trail }) => (
        <>
          <Heading text={zoo.name || "A deleted zoo"} />
          <p>
            <strong>{STANDINGS[zoo.standing]}</strong> · {zooCode(zoo.zoo_id)} · {formatNumber(zoo.coins)} coins ·{" "}
            <code>{zoo.zoo_id}</code>
          </p>
          {zoo.standing !== "deleted" && <ZooActions zoo={zoo} />}
          <PanelCards panels={trail} />
        </>
      )}
    </Loaded>
  );
}

export function AnimalPage({ id }: { readonly id: string }): JSX.Element {
  return (
    <>
      <Heading text="An animal's trail" />
      <code>{id}</code>
      <Loaded question={id} ask={() => askAdmin(`/animals/${id}`, Trail)}>
        {({ trail }) => <PanelCards panels={trail} />}
      </Loaded>
    </>
  );
}

export function LogPage(): JSX.Element {
  return (
    <>
      <Heading text="Log" />
      <PanelCards panels={[ACTIONS]} />
    </>
  );
}
