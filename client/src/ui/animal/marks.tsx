import { DESK_LIMITS } from "@builazoo/shared/protocol/desk";
import { LONGEST_TAG, Tag } from "@builazoo/shared/protocol/names";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { tagsInUse, tagsOf } from "../../state/listing.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

export function FavouriteButton({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const isFavourite = game.home.desk.value.favourites.includes(animal.id);
  const toggle = (): void =>
    void game.act({ type: "mark_favourite", animal_id: animal.id, is_favourite: !isFavourite });
  return (
    <button
      type="button"
      class="round favourite"
      aria-pressed={isFavourite}
      title={t("desk.favourite")}
      onClick={toggle}
    >
      <Icon name="favourite" zoom={1.5} label={t("desk.favourite")} />
    </button>
  );
}

/** Every tag that the zoo uses is one tap away, and a new one is typed. */
export function Tags({ animal, estate }: { readonly animal: AnimalView; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const field = useRef<HTMLInputElement>(null);
  const desk = game.home.desk.value;
  const own = tagsOf(animal.id, desk);
  const setTag = (tag: string, is_tagged: boolean): Promise<boolean> =>
    game.act({ type: "tag_animal", animal_id: animal.id, tag, is_tagged });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const input = field.current;
    const tag = Tag.safeParse(input?.value).data;
    if (tag === undefined)
      game.toasts.show({ level: "warning", icon: "label", text: t("tags.bad", { longest: LONGEST_TAG }) });
    else if ((await setTag(tag, true)) && input) input.value = "";
  }

  return (
    <>
      <h3>{t("tags.title", { most: DESK_LIMITS.tagsEach })}</h3>
      <form class="name-form" onSubmit={(event) => void submit(event)}>
        <input
          ref={field}
          aria-label={t("tags.new")}
          placeholder={t("tags.new")}
          maxLength={LONGEST_TAG}
          autocomplete="off"
          enterkeyhint="done"
        />
        <button type="submit" class="round">
          <Icon name="label" label={t("tags.add")} />
        </button>
      </form>
      <div class="tags">
        {tagsInUse(desk, estate).map((tag) => (
          <button
            type="button"
            key={tag}
            class="button"
            aria-pressed={own.includes(tag)}
            onClick={() => void setTag(tag, !own.includes(tag))}
          >
            {tag}
          </button>
        ))}
      </div>
    </>
  );
}
