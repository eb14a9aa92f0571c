import { LARGEST_GRANT, LONGEST_REASON, NewLogin, ZooFile } from "@builazoo/shared/protocol/admin";
import { LONGEST_ZOO_NAME } from "@builazoo/shared/protocol/names";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { v4 as uuid } from "uuid";
import type { z } from "zod";
import { holdReload } from "../../browser/reload-holds.ts";
import { formatNumber } from "../parts/cells.tsx";
import { NumberField, numberFrom } from "../parts/number-field.tsx";
import { type Fields, TaskForm } from "../parts/task.tsx";
import { askAdmin, revision } from "../session.ts";

interface Props {
  readonly zoo: ZooFile;
}

async function act<Answer>(
  { zoo_id }: ZooFile,
  action: string,
  answer: z.ZodType<Answer>,
  { reason, ...body }: Readonly<Record<string, unknown>>,
): Promise<Answer> {
  const outcome = await askAdmin(`/zoos/${zoo_id}/${action}`, answer, { ...body, reason: reason || undefined });
  revision.value++;
  return outcome;
}

export function ZooActions({ zoo }: Props): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const forPlayers = [
    { label: zoo.standing === "banned" ? "Unban…" : "Ban…", Form: Ban },
    { label: "Dismiss reports…", Form: DismissReports },
    { label: "Reset login…", Form: ResetLogin },
  ];
  const actions = [
    { label: "Grant coins…", Form: Grant },
    { label: "Rename…", Form: Rename },
    ...(zoo.standing === "bot" ? [] : forPlayers),
  ];
  const Form = actions[chosen ?? -1]?.Form;
  return (
    <>
      <div class="buttons">
        {actions.map(({ label }, index) => (
          <button
            key={index}
            type="button"
            aria-expanded={index === chosen}
            onClick={() => setChosen(index === chosen ? undefined : index)}
          >
            {label}
          </button>
        ))}
      </div>
      {Form && (
        <div class="card action">
          <Form zoo={zoo} />
        </div>
      )}
    </>
  );
}

function Reason(): JSX.Element {
  return (
    <label>
      Reason, for the log (optional)
      <input name="reason" maxLength={LONGEST_REASON} />
    </label>
  );
}

function Grant({ zoo }: Props): JSX.Element {
  // The id lasts until its grant is answered, so that pressing again after a lost answer cannot pay twice.
  const pending = useRef<{ id: string; coins: number } | undefined>(undefined);
  const grant = async (fields: Fields): Promise<string> => {
    const coins = numberFrom(fields.coins);
    if (pending.current?.coins !== coins) pending.current = { id: uuid(), coins };
    await act(zoo, "grant", ZooFile, { ...pending.current, reason: fields.reason });
    pending.current = undefined;
    return `Granted ${formatNumber(coins)} coins.`;
  };
  const warning = ({ coins }: Fields): string => `Grant ${formatNumber(numberFrom(coins))} coins to ${zoo.name}?`;
  return (
    <TaskForm label="Grant" isEmptied warning={warning} submit={grant}>
      <p>The coins are minted, and the player is told. A grant cannot be taken back.</p>
      <NumberField label="Coins" name="coins" min={1} max={LARGEST_GRANT} />
      <Reason />
    </TaskForm>
  );
}

function Rename({ zoo }: Props): JSX.Element {
  return (
    <TaskForm label="Rename" submit={(fields) => act(zoo, "rename", ZooFile, fields).then(() => "Renamed.")}>
      <label>
        New name
        <input name="name" defaultValue={zoo.name} maxLength={LONGEST_ZOO_NAME} required />
      </label>
      <Reason />
    </TaskForm>
  );
}

function DismissReports({ zoo }: Props): JSX.Element {
  const dismiss = (fields: Fields): Promise<string> =>
    act(zoo, "dismiss-reports", ZooFile, fields).then(() => "Dismissed.");
  return (
    <TaskForm label="Dismiss" submit={dismiss}>
      <p>Takes the players' reports of this name off the queue, and leaves the name as it is.</p>
      <Reason />
    </TaskForm>
  );
}

function Ban({ zoo }: Props): JSX.Element {
  const { action, label, done } =
    zoo.standing === "banned"
      ? { action: "unban", label: "Unban", done: "Unbanned." }
      : { action: "ban", label: "Ban", done: "Banned." };
  return (
    <TaskForm
      label={label}
      isEmptied
      warning={() => `${label} ${zoo.name}?`}
      submit={(fields) => act(zoo, action, ZooFile, fields).then(() => done)}
    >
      <p>
        A banned player is locked out. The zoo leaves the map and the leaderboards, and its open deals end. It keeps its
        coins and animals, for the day that it is unbanned.
      </p>
      <Reason />
    </TaskForm>
  );
}

function ResetLogin({ zoo }: Props): JSX.Element {
  const reset = async (fields: Fields): Promise<JSX.Element> => (
    <NewLoginNote {...(await act(zoo, "reset-login", NewLogin, fields))} />
  );
  return (
    <TaskForm
      label="Reset login"
      warning={() => `Sign ${zoo.name} out everywhere, and void its password?`}
      submit={reset}
    >
      <p>
        For a player who has lost every way in. It signs them out everywhere, voids their password, and gives you a new
        recovery code. Whoever has that code owns the zoo.
      </p>
      <Reason />
    </TaskForm>
  );
}

function NewLoginNote({ login, recovery_code }: z.infer<typeof NewLogin>): JSX.Element {
  useLayoutEffect(holdReload, []);
  return (
    <p>
      Give the player the login <code>{login}</code> and the recovery code <code>{recovery_code}</code>. The code is
      shown only here.
    </p>
  );
}
