import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { nativesOf, SPECIES, SPECIES_IDS, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { ALL_VARIANTS, type Album, countSpecies, countVariants } from "@builazoo/shared/rules/animals/album";
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { fetchFirstBreeders } from "../../net/dealing.ts";
import { fetchCensus } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Bar } from "../parts/bar.tsx";
import { revealed } from "../parts/focus.ts";
import { useGradually } from "../parts/gradually.ts";
import { Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";
import { Portrait } from "../parts/portrait.tsx";

const PAGES_PER_FRAME = 3;

/** Every species by its native biome, starting with the zoo's own. What is still missing is a silhouette. */
export function AlbumPages(): JSX.Element {
  const { home } = useGame();
  const region = useComputed(() => home.zoo.value?.region ?? 0).value;
  const biomes = useGradually([...BIOMES.slice(region), ...BIOMES.slice(0, region)], PAGES_PER_FRAME);
  const album = home.album.value ?? {};
  const [variants, species] = [countVariants(album), countSpecies(album)];
  const caption = t("album.count", { variants, allVariants: ALL_VARIANTS, species, allSpecies: SPECIES_IDS.length });
  return (
    <>
      <Bar label={caption} value={variants} most={ALL_VARIANTS} isCaptioned />
      <small>{t("album.pitch")}</small>
      {biomes.map(({ id }) => (
        <AlbumPage key={id} biome={id} album={album} />
      ))}
    </>
  );
}

function AlbumPage({ biome, album }: { readonly biome: number; readonly album: Album }): JSX.Element {
  const opened = useSignal<SpeciesId>();
  const open = opened.value && SPECIES[opened.value];
  const toggle = (id: SpeciesId) => (): void => {
    opened.value = opened.value === id ? undefined : id;
  };
  return (
    <div class="album-page">
      <h3>
        <Swatch colorId={biome} />
      </h3>
      <div class="stickers">
        {nativesOf(biome).map(({ id }) => (
          <button type="button" key={id} aria-expanded={id === open?.id} onClick={toggle(id)}>
            <Sticker type={id} colorId={coverColorOf(album, id, biome)} isOwned={id in album} />
            <span>{speciesName(id)}</span>
            <b>
              {album[id]?.length ?? 0}/{BIOMES.length}
            </b>
          </button>
        ))}
      </div>
      {open && <Coats key={open.id} species={open} owned={album[open.id] ?? []} />}
    </div>
  );
}

function Coats({ species, owned }: { readonly species: Species; readonly owned: readonly number[] }): JSX.Element {
  const { id: type, nativeBiome, socialNeed } = species;
  const [latest] = owned.slice(-1);
  const { credentials } = useGame();
  const census = useAnswer("", () => fetchCensus(credentials));
  const firsts = useAnswer("", () => fetchFirstBreeders(credentials)).value?.first_breeders ?? [];
  const living = census.value?.variants.filter((variant) => variant.species === type);
  return (
    <div class="remark remedy" ref={revealed}>
      <div class="identity">
        {latest !== undefined && <Portrait look={{ type, colorId: latest, baby: false }} />}
        <p class="lines">
          <strong>{speciesName(type)}</strong>
          <span>{t(`animal.${socialNeed}`)}</span>
          <span>{t("album.where", { biome: biomeName(nativeBiome) })}</span>
        </p>
      </div>
      {living ? (
        <p>{t("census.total", { total: living.reduce((sum, { count }) => sum + count, 0) })}</p>
      ) : (
        <Awaiting answer={census} text={t("census.loading")} />
      )}
      <ul class="stickers">
        {BIOMES.map(({ id }) => (
          <li key={id}>
            <Sticker type={type} colorId={owned.includes(id) ? id : nativeBiome} isOwned={owned.includes(id)} />
            <Swatch colorId={id} />
            <b class="headcount">{living && (living.find(({ color_id }) => color_id === id)?.count ?? 0)}</b>
          </li>
        ))}
      </ul>
      <ul class="firsts">
        {firsts
          .filter((first) => first.species === type)
          .map(({ color_id, zoo_name }) => (
            <li key={color_id}>
              <Swatch colorId={color_id} /> {t("studbook.firstBred", { zoo: zoo_name ?? t("notices.closedZoo") })}
            </li>
          ))}
      </ul>
    </div>
  );
}

function Sticker({ type, colorId, isOwned }: { type: SpeciesId; colorId: number; isOwned: boolean }): JSX.Element {
  return (
    <span
      class={isOwned ? "sticker" : "sticker missing"}
      role="img"
      aria-label={t(isOwned ? "album.owned" : "album.missing")}
    >
      <Standing look={{ type, colorId, baby: false }} />
    </span>
  );
}

function coverColorOf(album: Album, type: SpeciesId, nativeBiome: number): number {
  const [first = nativeBiome] = album[type] ?? [];
  return album[type]?.includes(nativeBiome) ? nativeBiome : first;
}
