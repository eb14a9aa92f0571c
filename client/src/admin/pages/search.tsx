import { FoundZoos, MOST_ZOOS_FOUND } from "@builazoo/shared/protocol/admin";
import { Id } from "@builazoo/shared/protocol/commands";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { readableColumns } from "../parts/cells.tsx";
import { Heading } from "../parts/heading.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { ResultTable } from "../parts/result-table.tsx";
import { linkTo } from "../place.ts";
import { askAdmin } from "../session.ts";

const COLUMNS = readableColumns([
  { name: "zoo_id", kind: "text" },
  { name: "zoo", kind: "text" },
  { name: "standing", kind: "text" },
  { name: "coins", kind: "number" },
]);

/** Kept for when the admin comes back from a zoo. */
const typed = signal("");

export function Search(): JSX.Element {
  const sought = typed.value.trim();
  return (
    <>
      <Heading text="Find a zoo or an animal" />
      <div class="card">
        <label>
          Part of a zoo's name, or the id of a zoo or an animal
          <input
            type="search"
            value={typed.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
        </label>
        {Id.safeParse(sought).success ? (
          <p class="buttons">
            <a href={linkTo("zoo", sought)}>The zoo with this id</a>
            <a href={linkTo("animal", sought)}>The animal with this id</a>
          </p>
        ) : (
          <Matches name={sought} />
        )}
      </div>
    </>
  );
}

function Matches({ name }: { readonly name: string }): JSX.Element {
  const path = name === "" ? "/zoos" : `/zoos?${new URLSearchParams({ name })}`;
  return (
    <Loaded question={path} ask={() => askAdmin(path, FoundZoos)}>
      {({ zoos }) => {
        if (zoos.length === 0) return <p class="note">No zoo was found.</p>;
        const rows = zoos.map((zoo) => [zoo.zoo_id, zoo.name, zoo.standing, String(zoo.coins)]);
        return (
          <>
            <ResultTable name="the search" columns={COLUMNS} rows={rows} />
            {zoos.length === MOST_ZOOS_FOUND && <p class="note">There may be more. Type more of the name.</p>}
          </>
        );
      }}
    </Loaded>
  );
}
