import { useState } from "preact/hooks";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Note } from "../api/types";
import { closeAfter, openDialog } from "../parts/dialog";
import { Form } from "../parts/fields";
import { IconButton } from "../parts/icon";
import { useLoad } from "../parts/use-load";
import { decide, takeBack } from "../state/decide";
import { spellTime } from "../words/dates";

/** What a note is on: one of the three ids. */
type Target = Pick<Note, "entity" | "link" | "document">;

export function Notes({ on }: { on: Target }) {
  const { data } = useLoad(api.notes, []);
  const id = on.entity ?? on.link ?? on.document;
  const notes = data?.items.filter((note) => [note.entity, note.link, note.document].includes(id));
  return (
    <>
      {notes?.map(({ decision, text, time, author }) => (
        <p key={decision} class="note row">
          <span class="grow" dir="auto">
            {text} <small>{[author, spellTime(time)].filter(Boolean).join(", ")}</small>
          </span>
          {!info.readOnly && (
            <IconButton icon="close" label="Delete the note" onClick={() => takeBack(decision)} />
          )}
        </p>
      ))}
    </>
  );
}

export function addNote(on: Target): void {
  openDialog("Add a note", <NoteForm on={on} />);
}

export function NoteButton({ on }: { on: Target }) {
  return (
    <button type="button" onClick={() => addNote(on)}>
      Note…
    </button>
  );
}

function NoteForm({ on: { entity, link, document } }: { on: Target }) {
  const [note, setNote] = useState("");
  const entities = entity ? [entity] : undefined;
  const documents = document ? [document] : undefined;
  const save = () => closeAfter(decide({ kind: "note", note, entities, link, documents }));
  return (
    <Form action="Save the note" disabled={!note.trim()} onSubmit={save}>
      <label class="field">
        Note
        <textarea
          rows={4}
          dir="auto"
          value={note}
          onInput={(e) => setNote(e.currentTarget.value)}
        />
      </label>
    </Form>
  );
}
