import { FoundAnimals, FoundZoos, MOST_ANIMALS_FOUND, MOST_ZOOS_FOUND } from "@builazoo/shared/protocol/admin";
import { Id } from "@builazoo/shared/protocol/commands";
import { zooCode } from "@builazoo/shared/rules/search";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { readableColumns } from "../parts/cells.tsx";
import { Heading } from "../parts/heading.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { ResultTable } from "../parts/result-table.tsx";
import { linkTo } from "../place.ts";
import { askAdmin } from "../session.ts";

const ZOO_COLUMNS = readableColumns([
  { name: "zoo_id", kind: "text" },
  { name: "zoo", kind: "text" },
  { name: "code", kind: "text" },
  { name: "standing", kind: "text" },
  { name: "coins", kind: "number" },
]);

const ANIMAL_COLUMNS = readableColumns(
  ["animal_id", "animal", "species", "whereabouts", "zoo_id", "zoo"].map((name) => ({ name, kind: "text" })),
);

/** Kept for when the admin comes back from a zoo. */
const typed = signal("");

export function Search(): JSX.Element {
  const sought = typed.value.trim();
  return (
    <>
      <Heading text="Find a zoo or an animal" />
      <div class="card">
        <label>
          Part of a name, a zoo's code, or the id of a zoo or an animal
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
          <>
            <Zoos name={sought} />
            {sought !== "" && <Animals name={sought} />}
          </>
        )}
      </div>
    </>
  );
}

function Zoos({ name }: { readonly name: string }): JSX.Element {
  const path = name === "" ? "/zoos" : `/zoos?${new URLSearchParams({ name })}`;
  return (
    <Loaded question={path} ask={() => askAdmin(path, FoundZoos)}>
      {({ zoos }) => {
        if (zoos.length === 0) return <p class="note">No zoo was found.</p>;
        const rows = zoos.map((zoo) => [zoo.zoo_id, zoo.name, zooCode(zoo.zoo_id), zoo.standing, String(zoo.coins)]);
        return (
          <>
            <ResultTable name="the search" columns={ZOO_COLUMNS} rows={rows} />
            <p class="note">Coins are as of a zoo's last save. Its own page shows what its player sees.</p>
            {zoos.length === MOST_ZOOS_FOUND && <p class="note">There may be more. Type more of the name.</p>}
          </>
        );
      }}
    </Loaded>
  );
}

function Animals({ name }: { readonly name: string }): JSX.Element {
  const path = `/animals?${new URLSearchParams({ name })}`;
  return (
    <Loaded question={path} ask={() => askAdmin(path, FoundAnimals)}>
      {({ animals }) => {
        if (animals.length === 0) return <p class="note">No animal was found.</p>;
        const rows = animals.map(({ animal_id, name, type, whereabouts, zoo_id, zoo_name }) => {
          return [animal_id, name, type, whereabouts, zoo_id, `${zoo_name} ${zooCode(zoo_id)}`];
        });
        return (
          <>
            <ResultTable name="the animals found" columns={ANIMAL_COLUMNS} rows={rows} />
            {animals.length === MOST_ANIMALS_FOUND && <p class="note">There may be more. Open its zoo instead.</p>}
          </>
        );
      }}
    </Loaded>
  );
}
