import { Dashboards } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { AuditPage } from "./pages/audit.tsx";
import { BotTuning } from "./pages/bot-tuning.tsx";
import { QueryBox } from "./pages/query-box.tsx";
import { Search } from "./pages/search.tsx";
import { SignIn } from "./pages/sign-in.tsx";
import { AnimalPage, LogPage, ZooPage } from "./pages/trails.tsx";
import { Heading } from "./parts/heading.tsx";
import { Loaded } from "./parts/loaded.tsx";
import { PanelCards } from "./parts/panel-card.tsx";
import { place } from "./place.ts";
import { askAdmin, refresh, signOut, token } from "./session.ts";

const TOOLS = ["Find", "Query", "Audit", "Log"];

export function App(): JSX.Element {
  if (token.value === undefined) return <SignIn />;
  return (
    <Loaded question="panels" ask={() => askAdmin("/panels", Dashboards)}>
      {({ panels }) => <Pages panels={panels} />}
    </Loaded>
  );
}

function Pages({ panels }: Dashboards): JSX.Element {
  const entries = [...new Set(panels.map(({ section }) => section)), ...TOOLS];
  const { page, id } = place.value;
  const isTrail = page === "zoo" || page === "animal";
  const current = isTrail ? "Find" : (entries.find((entry) => entry.toLowerCase() === page) ?? entries[0] ?? "");
  return (
    <>
      <header>
        <strong>Builazoo admin</strong>
        <nav aria-label="Pages">
          {entries.map((entry) => (
            <a key={entry} href={`#${entry.toLowerCase()}`} aria-current={entry === current ? "page" : undefined}>
              {entry}
            </a>
          ))}
        </nav>
        <div class="buttons">
          <button type="button" onClick={refresh}>
            Refresh
          </button>
          <button type="button" onClick={signOut}>
            Sign out
          </button>
        </div>
      </header>
      <main key={`${page}/${id}`}>
        {page === "zoo" && <ZooPage id={id} />}
        {page === "animal" && <AnimalPage id={id} />}
        {!isTrail && <Entry name={current} panels={panels} />}
      </main>
    </>
  );
}

function Entry({ name, panels }: Dashboards & { readonly name: string }): JSX.Element {
  if (name === "Find") return <Search />;
  if (name === "Query") return <QueryBox />;
  if (name === "Audit") return <AuditPage />;
  if (name === "Log") return <LogPage />;
  return (
    <>
      <Heading text={name} />
      {name === "Bots" && <BotTuning />}
      <PanelCards panels={panels.filter(({ section }) => section === name)} />
    </>
  );
}
