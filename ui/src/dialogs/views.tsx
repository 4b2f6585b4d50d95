import { useState } from "preact/hooks";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { SavedView } from "../api/types";
import { closeAfter, closeDialog, openDialog } from "../parts/dialog";
import { Form, TextField } from "../parts/fields";
import { IconButton } from "../parts/icon";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { isDrawing, positions } from "../state/arrangement";
import { campsForApi } from "../state/camps";
import { graph } from "../state/graph";
import { amend, change, view } from "../state/navigation";
import { attempt, warn } from "../state/notice";
import { redirected } from "../state/redirect";
import { viewTitle } from "../state/title";
import { announce, remember } from "../state/undo";
import { decodeView, encodeView } from "../state/url";
import { placeKey } from "../state/view";
import { spellTime } from "../words/dates";
import { count, figure } from "../words/numbers";

export function openViews(): void {
  openDialog("Saved views", <Views />);
}

/** A saved view keeps its own entities and places, whoever has come to matter most since. */
function restore(saved: SavedView): void {
  const {
    name,
    entities,
    filter = {},
    positions = {},
    state,
    missing = [],
    redirects = {},
  } = saved;
  const places = new Map(
    Object.entries(positions).map(([id, [x = 0, y = 0]]) => [
      placeKey(id),
      { x: Math.round(x), y: Math.round(y) },
    ]),
  );
  const rest = redirected(decodeView(typeof state === "string" ? state : ""), redirects);
  closeDialog();
  change(`Open “${name}”`, {
    ...rest,
    saved: name,
    overview: 0,
    added: entities,
    filter,
    places,
    arranged: true,
  });
  if (missing.length > 0)
    warn(
      `This view had ${count(missing.length, "entity")} that no article names any more: ${missing.join(", ")}.`,
    );
}

/** Replaces what is saved under a name, in a way that Undo reverses. */
function replace(label: string, name: string, before?: SavedView, after?: SavedView) {
  const put = async (saved?: SavedView): Promise<void> => {
    await (saved
      ? api.saveView({ ...saved, missing: undefined, redirects: undefined })
      : api.deleteView(name));
  };
  return attempt(async () => {
    await put(after);
    announce(remember({ label, undo: () => put(before), redo: () => put(after) }));
  });
}

function Views() {
  const saved = useLoad(api.views, []);
  const [name, setName] = useState("");
  const [note, setNote] = useState("");
  const namesake = saved.data?.items.find((other) => other.name === name.trim());
  const save = (): Promise<void> => {
    const current = view.peek();
    const next: SavedView = {
      name: name.trim(),
      note,
      entities: idsOf(graph.peek()?.entities ?? []),
      filter: current.filter,
      positions: positions(),
      camps: campsForApi(),
      state: encodeView({
        ...current,
        title: viewTitle(),
        lines:
          current.lines || (graph.peek()?.linesLeftOut ? (graph.peek()?.lines.length ?? 0) : 0),
        added: [],
        hidden: [],
        arranged: false,
      }),
    };
    const outcome = replace(`Saved the view “${next.name}”`, next.name, namesake, next);
    outcome.then((saved) => saved && amend({ saved: next.name }));
    return closeAfter(outcome);
  };
  const remove = (old: SavedView) =>
    replace(`Deleted the view “${old.name}”`, old.name, old).then(saved.retry);
  return (
    <>
      {!info.readOnly && (
        <Form
          action={namesake ? "Replace that view" : "Save this view"}
          disabled={isDrawing.value}
          onSubmit={save}
        >
          <div class="two">
            <TextField label="Name" value={name} onInput={setName} required />
            <TextField label="Note (optional)" value={note} onInput={setNote} />
          </div>
        </Form>
      )}
      <Loaded load={saved}>
        {({ items }) => (
          <ul class="plain-list">
            {items.length === 0 && <li class="quiet">No view has been saved yet.</li>}
            {items.map((item) => (
              <li key={item.name} class="row">
                <div class="grow">
                  <button type="button" class="text" onClick={() => restore(item)}>
                    {item.name}
                  </button>
                  <p class="quiet">
                    {[
                      item.note,
                      count(item.entities.length, "entity"),
                      item.missing && `${figure(item.missing.length)} missing`,
                      item.saved && spellTime(item.saved),
                      item.author,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </p>
                </div>
                {!info.readOnly && (
                  <IconButton
                    icon="close"
                    label={`Delete ${item.name}`}
                    onClick={() => remove(item)}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}
