import { useState } from "preact/hooks";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { ExportRequest } from "../api/types";
import { closeAfter, openDialog } from "../parts/dialog";
import { Check, TextField } from "../parts/fields";
import { positions } from "../state/arrangement";
import { graph, shownPath } from "../state/graph";
import { view } from "../state/navigation";
import { attempt, notify } from "../state/notice";
import { viewTitle } from "../state/title";
import { selectedIds } from "../state/view";
import { count } from "../words/numbers";

const descriptions: Record<string, [group: string, name: string]> = {
  svg: ["A figure with numbered citations", "SVG"],
  png: ["A figure with numbered citations", "PNG"],
  docx: ["A report with every quote", "Word"],
  html: ["A report with every quote", "HTML"],
  md: ["A report with every quote", "Markdown"],
  xlsx: ["A spreadsheet", "Excel"],
  csv: ["A spreadsheet", "CSV"],
  graphml: ["Another tool", "GraphML"],
  gexf: ["Another tool", "GEXF"],
  cypher: ["Another tool", "Cypher"],
  ftm: ["Another tool", "FollowTheMoney"],
  json: ["Another tool", "JSON"],
};

interface Scope {
  name: string;
  part: Pick<ExportRequest, "entities" | "links" | "depth" | "positions">;
}

export function openExport(): void {
  openDialog("Export", <ExportForm />);
}

/** What can be exported now, the likeliest first. */
function scopes(): Scope[] {
  const drawn = idsOf(graph.peek()?.entities ?? []);
  const selected = selectedIds(view.peek());
  const centre = graph.peek()?.entities.find(({ id }) => id === selected[0]);
  const path = shownPath.peek();
  const laidOut = (entities: string[]): Scope["part"] => ({
    entities,
    positions: Object.fromEntries(
      Object.entries(positions()).filter(([id]) => entities.includes(id)),
    ),
  });
  const all: (Scope | false | undefined)[] = [
    path && {
      name: "This path",
      part: { entities: idsOf(path.entities), links: idsOf(path.links) },
    },
    selected.length > 1 && {
      name: `The selection: ${count(selected.length, "entity")}`,
      part: laidOut(selected),
    },
    drawn.length > 0 && {
      name: `This view: ${count(drawn.length, "entity")}`,
      part: laidOut(drawn),
    },
    selected.length === 1 &&
      centre && {
        name: `${centre.name} and its neighbours`,
        part: { entities: selected, depth: 1 },
      },
    { name: "The whole graph", part: {} },
  ];
  return all.filter((scope) => !!scope);
}

function ExportForm() {
  const [choices] = useState(scopes);
  const [scope, setScope] = useState(choices[0]);
  const [title, setTitle] = useState(viewTitle);
  const [busy, setBusy] = useState(false);
  const { filter } = view.peek();
  const run = async (work: () => Promise<void>): Promise<void> => {
    setBusy(true);
    await closeAfter(attempt(work));
    setBusy(false);
  };
  const formats = [...new Set([...Object.keys(descriptions), ...info.formats])].filter((f) =>
    info.formats.includes(f),
  );
  const describe = (format: string) => descriptions[format] ?? ["Another tool", format];
  const entities = scope?.part.depth ? undefined : scope?.part.entities;
  return (
    <div class="form" aria-busy={busy}>
      <TextField label="Title" value={title} onInput={setTitle} />
      <fieldset>
        <legend>What to export, as filtered</legend>
        {choices.map((choice) => (
          <Check
            key={choice.name}
            radio="scope"
            checked={choice === scope}
            onChange={() => setScope(choice)}
          >
            {choice.name}
          </Check>
        ))}
      </fieldset>
      {[...new Set(formats.map((format) => describe(format)[0]))].map((group) => (
        <fieldset key={group} class="actions" disabled={busy}>
          <legend>{group}</legend>
          {formats
            .filter((format) => describe(format)[0] === group)
            .map((format) => (
              <button
                key={format}
                type="button"
                onClick={() => run(() => download({ format, title, filter, ...scope?.part }))}
              >
                {describe(format)[1]}
              </button>
            ))}
        </fieldset>
      ))}
      <fieldset class="actions" disabled={busy || !entities}>
        <legend>A query for the Neo4j browser</legend>
        <button type="button" onClick={() => copyCypher(entities ?? [])}>
          Copy as Cypher
        </button>
      </fieldset>
      {busy && <p role="status">Writing the file…</p>}
    </div>
  );
}

async function download(request: ExportRequest): Promise<void> {
  const response = await api.export(request);
  const offered = response.headers.get("Content-Disposition") ?? "";
  const extension = /\.(\w+)"?\s*$/.exec(offered)?.[1] ?? request.format;
  const stem =
    request.title
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "hearsay";
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(await response.blob());
  anchor.download = `${stem}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  notify(`Exported ${anchor.download}.`);
}

/** A browser gives no clipboard to a page served over plain HTTP, so the query is shown as well. */
function copyCypher(entities: string[]): Promise<boolean> {
  return attempt(async () => {
    const { query } = await api.cypherFor(entities, view.peek().filter);
    const copied = await navigator.clipboard?.writeText(query).then(
      () => true,
      () => false,
    );
    openDialog(
      copied ? "Copied as Cypher" : "Copy this query",
      <textarea
        class="code"
        aria-label="Cypher query"
        rows={10}
        readOnly
        value={query}
        onFocus={(e) => e.currentTarget.select()}
      />,
    );
  });
}
