import { AnimalName, LONGEST_ANIMAL_NAME } from "@builazoo/shared/protocol/names";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useFocus } from "../parts/focus.ts";
import { Icon } from "../parts/picture.tsx";

/** The panel's heading, which its owner can tap to change. */
export function Name({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const isEditing = useSignal(false);
  const toggle = (): void => {
    isEditing.value = !isEditing.value;
  };
  if (game.visit.value) return <h2>{animal.name}</h2>;
  if (isEditing.value) return <NameForm animal={animal} onDone={toggle} />;
  return (
    <h2>
      <button type="button" class={game.goals.teaches("namings") ? "rename taught" : "rename"} onClick={toggle}>
        <span>{animal.name}</span>
        <Icon name="pencil" label={t("rename.start")} />
      </button>
    </h2>
  );
}

function NameForm({ animal, onDone }: { readonly animal: AnimalView; readonly onDone: () => void }): JSX.Element {
  const game = useGame();
  const field = useFocus<HTMLInputElement>();
  useLayoutEffect(() => field.current?.select(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const name = AnimalName.safeParse(field.current?.value).data;
    if (name === undefined) {
      game.toasts.show({ level: "warning", icon: "pencil", text: t("rename.bad", { longest: LONGEST_ANIMAL_NAME }) });
      return;
    }
    const { animals, offers, trips } = game.home;
    const others = [...animals.value, ...[...offers.value, ...trips.value].map((holder) => holder.animal)];
    if (name !== animal.name && others.some((other) => other.id !== animal.id && isSameName(other.name, name))) {
      game.toasts.show({ level: "warning", icon: "pencil", text: t("desk.nameTaken", { name }) });
      return;
    }
    if (name !== animal.name) void game.act({ type: "rename_animal", animal_id: animal.id, name });
    onDone();
  }

  function cancelOnEscape(press: KeyboardEvent): void {
    if (press.key !== "Escape") return;
    press.preventDefault();
    onDone();
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <input
        ref={field}
        aria-label={t("rename.field")}
        defaultValue={animal.name}
        maxLength={LONGEST_ANIMAL_NAME}
        autocomplete="off"
        enterkeyhint="done"
        onKeyDown={cancelOnEscape}
      />
      <button type="submit" class="round">
        <Icon name="check" label={t("rename.save")} />
      </button>
    </form>
  );
}

function isSameName(name: string, other: string): boolean {
  return name.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
}
