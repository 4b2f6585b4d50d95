import { useRef, useState } from "preact/hooks";
import { api } from "../api/routes";
import { info } from "../api/server";
import { item } from "../layout/model";
import { closeAfter, openDialog } from "../parts/dialog";
import { Check, TextField } from "../parts/fields";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { isDrawing } from "../state/arrangement";
import { campsForApi } from "../state/camps";
import { view } from "../state/navigation";
import { attempt } from "../state/notice";
import { count, figure } from "../words/numbers";
import { copyCypher, download } from "./download";
import type { Part } from "./scopes";
import { scopes } from "./scopes";
import { Unconfirmed } from "./unconfirmed";

type Format = [label: string, format: string, figure?: "timeline"];

const groups: Record<string, Format[]> = {
  "A report": [
    ["Word", "docx"],
    ["HTML", "html"],
    ["Markdown", "md"],
  ],
  "A figure with numbered citations": [
    ["SVG", "svg"],
    ["PNG", "png"],
    ["Timeline as SVG", "svg", "timeline"],
    ["Timeline as PNG", "png", "timeline"],
  ],
  "A spreadsheet": [
    ["Excel", "xlsx"],
    ["CSV", "csv"],
  ],
  "Another tool": [
    ["GraphML", "graphml"],
    ["GEXF", "gexf"],
    ["Cypher", "cypher"],
    ["FollowTheMoney", "ftm"],
    ["JSON", "json"],
  ],
};

export function openExport(): void {
  openDialog("Export", <ExportDialog />);
}

/** It waits for a view that is still loading, and stays once it has opened. */
function ExportDialog() {
  const ready = useRef(false);
  ready.current ||= !isDrawing.value;
  return ready.current ? <ExportForm /> : <p class="loading">Waiting for the view to be drawn…</p>;
}

function ExportForm() {
  const choices = scopes();
  const [choice, setChoice] = useState(0);
  const [typed, setTyped] = useState<string>();
  const [options, setOptions] = useState({
    onlyConfirmed: false,
    withoutNotes: false,
    everything: false,
  });
  const [writing, setWriting] = useState(false);
  const scope = choices[choice] ?? item(choices, 0);
  const { filter } = view.value;

  const gather = async (): Promise<Part> => ({
    filter,
    camps: campsForApi(),
    ...(await scope.part()),
    ...options,
  });
  const outlook = useLoad(async () => {
    const part = await gather();
    const empty = (part.links ?? part.entities ?? part.filter?.sources)?.length === 0;
    return { part, preview: empty ? undefined : await api.preview({ format: "html", ...part }) };
  }, [scope.name, options.onlyConfirmed]);
  const { part, preview } = outlook.data ?? {};
  const title = typed ?? preview?.title ?? "";
  const busy = writing || isDrawing.value;
  const write = async (format: string, figure?: "timeline"): Promise<void> => {
    setWriting(true);
    await closeAfter(
      attempt(async () =>
        download({ ...(await gather()), ...(typed && { title: typed }), format, figure }, title),
      ),
    );
    setWriting(false);
  };
  const option = (name: keyof typeof options, label: string, inverse = false) => (
    <Check
      checked={options[name] !== inverse}
      onChange={() => setOptions({ ...options, [name]: !options[name] })}
    >
      {label}
    </Check>
  );
  return (
    <div class="form export" aria-busy={busy}>
      <TextField label="Title" value={title} onInput={setTyped} />
      <div class="two">
        <fieldset>
          <legend>What to export, as filtered</legend>
          {choices.map((other, i) => (
            <Check key={i} radio="scope" checked={other === scope} onChange={() => setChoice(i)}>
              {other.name}
            </Check>
          ))}
        </fieldset>
        <fieldset>
          <legend>What goes in</legend>
          {option("onlyConfirmed", "Only what I confirmed")}
          {option("withoutNotes", "My notes", true)}
          {option("everything", "Everything, however long the report")}
        </fieldset>
      </div>
      <Loaded load={outlook}>
        {() =>
          preview ? (
            <>
              <p class="quiet" role="status">
                {count(preview.entities, "entity")} and {count(preview.links, "link")},{" "}
                {figure(preview.confirmed)} of them confirmed.
              </p>
              <Unconfirmed found={preview.unchecked} />
            </>
          ) : (
            <p class="empty">This page has no rows.</p>
          )
        }
      </Loaded>
      <div class="formats">
        {Object.entries(groups).map(([group, formats]) => (
          <fieldset key={group} class="actions" disabled={busy || !preview}>
            <legend>{group}</legend>
            {formats
              .filter(([, format]) => info.formats.includes(format))
              .map(([label, format, figure]) => (
                <button key={label} type="button" onClick={() => write(format, figure)}>
                  {label}
                </button>
              ))}
          </fieldset>
        ))}
        <fieldset class="actions" disabled={busy || !part?.entities || !!part.depth}>
          <legend>For the Neo4j browser</legend>
          <button type="button" onClick={() => copyCypher(part?.entities ?? [])}>
            Copy as Cypher
          </button>
        </fieldset>
      </div>
      {writing && <p role="status">Writing the file…</p>}
    </div>
  );
}
