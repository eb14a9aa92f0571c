import { Tuning } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { Loaded } from "../parts/loaded.tsx";
import { NumberField, numberFrom } from "../parts/number-field.tsx";
import { type Fields, TaskForm } from "../parts/task.tsx";
import { titleOf } from "../plain-words.ts";
import { askAdmin, revision } from "../session.ts";

const PATH = "/bots/tuning";
const SETTINGS = Tuning.keyof().options;

/** Only what the admin changed is sent, and so logged. */
async function save(current: Tuning, fields: Fields): Promise<string> {
  const changed = SETTINGS.filter((name) => numberFrom(fields[name]) !== current[name]);
  if (changed.length === 0) return "Nothing was changed.";
  await askAdmin(PATH, Tuning, Object.fromEntries(changed.map((name) => [name, numberFrom(fields[name])])), "PATCH");
  revision.value++;
  return "Saved. Each bot follows it from its next turn.";
}

export function BotTuning(): JSX.Element {
  return (
    <div class="card">
      <h2>Tuning</h2>
      <Loaded question={PATH} ask={() => askAdmin(PATH, Tuning)}>
        {(current) => (
          <TaskForm label="Save" submit={(fields) => save(current, fields)}>
            <div class="fields">
              {SETTINGS.map((name) => (
                <Setting key={`${name} ${current[name]}`} name={name} value={current[name]} />
              ))}
            </div>
          </TaskForm>
        )}
      </Loaded>
    </div>
  );
}

function Setting({ name, value }: { readonly name: keyof Tuning; readonly value: number }): JSX.Element {
  const { minValue, maxValue, description } = Tuning.shape[name];
  return (
    <NumberField
      label={titleOf(name)}
      note={`${description}. From ${minValue} to ${maxValue}.`}
      name={name}
      min={minValue ?? 0}
      max={maxValue ?? 0}
      initial={value}
    />
  );
}
