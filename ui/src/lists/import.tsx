import { useState } from "preact/hooks";
import { type ListPreview, listApi } from "../api/lists";
import { info, vocabulary } from "../api/server";
import type { Answer } from "../api/types";
import type { Input } from "../intake/upload";
import { closeDialog, openDialog } from "../parts/dialog";
import { chooseFiles, Form, SelectField, TextField } from "../parts/fields";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { go } from "../state/navigation";
import { attempt, notify } from "../state/notice";
import { refresh } from "../state/store";
import { count } from "../words/numbers";

const listLike = /\.(csv|tsv|xlsx|xlsm|xls|ods|json|jsonl|ijson|ndjson|ftm|xml)$/i;
const textHeader = /^(full.?|article.?)?(text|body|content|article|story)$/i;
const previewBytes = 256 * 1024;
const mostFiles = 100;

/** As much of a file as a preview needs. */
function top(file: File): File {
  const whole = /\.(xlsx|xlsm|xls|ods|zip|gz)$/i.test(file.name);
  return whole ? file : new File([file.slice(0, previewBytes)], file.name);
}

export function askForList(): void {
  chooseFiles({ multiple: true }, (files) => files.length > 0 && openImport(files));
}

function openImport(files: File[], folder = ""): void {
  openDialog("Import a list", <ImportForm files={files} folder={folder} />);
}

/** Offers to import the lists among some dropped files, and gives back the others. */
export async function takeLists(inputs: Input[]): Promise<Input[]> {
  const candidates = inputs.filter(({ name }) => listLike.test(name));
  if (candidates.length > mostFiles) return inputs;
  const lists: Input[] = [];
  for (const input of candidates) if (await isList(input.file)) lists.push(input);
  const [first] = lists;
  if (first) {
    const folder = first.name.split("/").at(-2) ?? "";
    openImport(
      lists.map(({ file }) => file),
      folder,
    );
  }
  return inputs.filter((input) => !lists.includes(input));
}

async function isList(file: File): Promise<boolean> {
  const { lists } = await listApi.preview([top(file)], {});
  const holdsArticles = ({ holds, headers, rows }: Table): boolean =>
    !holds ||
    headers.some((header) => textHeader.test(header)) ||
    rows.flat().some((cell) => cell.length > 1000);
  return lists.some(({ tables }) => !tables.some(holdsArticles));
}

type Table = ListPreview["tables"][number];

function ImportForm({ files, folder }: { files: File[]; folder: string }) {
  const [name, setName] = useState<string>();
  const [fields, setFields] = useState(new Map<string, string>());
  const [type, setType] = useState("");
  const [predicate, setPredicate] = useState("");
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Answer<"importLists">>();
  const column = [...fields].map(([header, field]) => `${field}=${header}`);
  const preview = useLoad(() => listApi.preview(files.map(top), { column }), [column]);
  const stored = useLoad(listApi.lists, []).data?.items ?? [];
  if (outcome) return <Outcome {...outcome} />;

  const found = preview.data?.lists ?? [];
  const tables = found.flatMap(({ tables }) => tables);
  const usual = found.length === 1 && ((files.length > 1 && folder) || found[0]?.name);
  const names = usual ? [name ?? usual] : found.map(({ name }) => name);
  const replaced = stored.filter((list) =>
    names.some((name) => name.trim().toLowerCase() === list.name.toLowerCase()),
  );
  const save = async (): Promise<void> => {
    setBusy(true);
    await attempt(async () => {
      if (files.reduce((bytes, { size }) => bytes + size, 0) > info.maxUpload) {
        throw new Error("That is more than the page takes. Use “hearsay import”.");
      }
      const query = { name: usual ? names[0] : undefined, column, type, predicate };
      const result = await listApi.import(files, query);
      await refresh();
      go({ page: "lists", section: "" });
      if (result.skipped.length + result.problems.length > 0) return setOutcome(result);
      closeDialog();
      notify(imported(result));
    });
    setBusy(false);
  };
  return (
    <Loaded load={preview}>
      {({ problems, entityFields, linkFields }) => (
        <Form
          action={busy ? "Importing…" : "Import"}
          disabled={busy || found.length === 0 || tables.some(({ holds }) => !holds)}
          onSubmit={save}
        >
          <p>
            {found
              .map(
                ({ name, format }) =>
                  `${name}: read as ${format === "table" ? "a table" : format}.`,
              )
              .join(" ")}
          </p>
          <Troubles all={problems} />
          {usual && (
            <TextField label="Name of the list" value={name ?? usual} onInput={setName} required />
          )}
          {replaced.map((list) => (
            <p key={list.name} class="note">
              This replaces {list.name}, which has {count(list.records, "record")}. Your decisions
              are kept.
            </p>
          ))}
          {tables.map((table) => (
            <Columns
              key={table.file}
              table={table}
              groups={{ "Of an entity": entityFields, "Of a link": linkFields }}
              choose={(header, field) => setFields(new Map(fields).set(header, field))}
            />
          ))}
          {tables.some(({ holds, fields }) => holds === "entities" && !fields.includes("type")) && (
            <SelectField
              label="Type of its entities"
              value={type}
              onInput={setType}
              choices={[
                ["", "Guess from each name"],
                ...vocabulary.types.map((t) => [t, t] as const),
              ]}
            />
          )}
          {tables.some(
            ({ holds, fields }) => holds === "links" && !fields.includes("predicate"),
          ) && (
            <TextField
              label="What each link says"
              placeholder="paid, owns, or your own words"
              value={predicate}
              onInput={setPredicate}
            />
          )}
        </Form>
      )}
    </Loaded>
  );
}

interface ColumnsProps {
  table: Table;
  groups: Record<string, string[]>;
  choose(header: string, field: string): void;
}

function Columns({ table, groups, choose }: ColumnsProps) {
  const spell = (field: string): string => field.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
  return (
    <div>
      <p class={table.holds ? "quiet" : "alert"}>
        {table.holds
          ? `${table.file} is a table of ${table.holds}. Check what each column is.`
          : `Say which column of ${table.file} is the name, or which are the subject and the object.`}
      </p>
      <div class="scrolling list-preview">
        <table>
          <thead>
            <tr>
              {table.headers.map((header, i) => (
                <th key={i} scope="col">
                  <label class="field">
                    <bdi>{header || "(no header)"}</bdi>
                    <select
                      value={table.fields[i]}
                      disabled={!header}
                      onChange={(event) => choose(header, event.currentTarget.value)}
                    >
                      <option value="own">keep as it is</option>
                      <option value="ignore">leave out</option>
                      {Object.entries(groups).map(([label, fields]) => (
                        <optgroup key={label} label={label}>
                          {fields.map((field) => (
                            <option key={field} value={field}>
                              {spell(field)}
                            </option>
                          ))}
                        </optgroup>
                      ))}
                    </select>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, i) => (
              <tr key={i}>
                {table.headers.map((_, j) => (
                  <td key={j} dir="auto">
                    {row[j]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function imported({ lists }: Answer<"importLists">): string {
  const sizes = lists.map(
    ({ name, records, links }) =>
      `${name}: ${count(records, "record")} and ${count(links, "link")}`,
  );
  return `Imported ${sizes.join("; ")}.`;
}

function Troubles({ all }: { all: string[] }) {
  if (all.length === 0) return null;
  return (
    <ul class="scrolling alert">
      {all.map((trouble) => (
        <li key={trouble}>{trouble}</li>
      ))}
    </ul>
  );
}

function Outcome(result: Answer<"importLists">) {
  const skipped = result.lists.reduce((rows, list) => rows + list.skipped, 0);
  return (
    <Form action="Done" onSubmit={closeDialog}>
      <p>
        {imported(result)} {skipped > 0 && `Left out: ${count(skipped, "row")}.`}
        {skipped > result.skipped.length && ` The first ${result.skipped.length} are named.`}
      </p>
      <Troubles all={[...result.problems, ...result.skipped]} />
    </Form>
  );
}
