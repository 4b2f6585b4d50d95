import { api } from "../api/routes";
import { info } from "../api/server";
import type { Document, Hit, Skip } from "../api/types";
import { askForArticles } from "../intake/upload";
import { TextField } from "../parts/fields";
import { ArticleName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { Marked } from "../parts/marked";
import { type Column, Table } from "../parts/table";
import { useLoad, usePages } from "../parts/use-load";
import { amend, view } from "../state/navigation";
import { status } from "../state/store";
import { titleOf } from "../words/links";
import { figure } from "../words/numbers";
import { dateColumn } from "./columns";
import { Frame } from "./frame";

export function ArticlesPage() {
  const { documents = 0, skipped = 0 } = status.value ?? {};
  const sections = [
    {
      name: "",
      title: `Read (${figure(documents)})`,
      standfirst: "Every article in the store, the newest first.",
      Body: Articles,
    },
    {
      name: "skipped",
      title: `Skipped (${figure(skipped)})`,
      standfirst: "Inputs that could not be read, and why. Nothing from them is in the graph.",
      Body: Skipped,
    },
  ];
  return <Frame title="Articles" sections={sections} />;
}

function Articles() {
  const { query } = view.value;
  return (
    <>
      <div class="toolbar">
        <TextField
          label="Words in the text"
          value={query}
          onInput={(text) => amend({ query: text })}
        />
        {!info.readOnly && (
          <button type="button" onClick={askForArticles}>
            Add articles…
          </button>
        )}
      </div>
      {query.trim() ? <Found query={query.trim()} /> : <Everything />}
    </>
  );
}

type Row = Partial<Hit> & { document: Document };

const columns: Column<Row>[] = [
  {
    title: "Article",
    value: ({ document }) => titleOf(document),
    cell: ({ document, snippet, matches = [], start = 0, end = 0 }) => (
      <>
        <ArticleName document={document} span={{ start, end }} />
        {snippet && (
          <blockquote dir="auto">
            <Marked text={snippet} spans={matches} />
          </blockquote>
        )}
      </>
    ),
  },
  { title: "Outlet", value: ({ document }) => document.outlet },
  dateColumn(({ document }) => document.date, "Date"),
];

function Everything() {
  const articles = usePages((cursor) => api.documents("", { cursor, limit: 200 }), []);
  return (
    <Loaded load={articles}>
      {(pages) => (
        <Table
          caption="Articles"
          rows={pages.flatMap((page) => page.items.map((document): Row => ({ document })))}
          columns={columns}
          empty="No article has been read. Drop files on this page."
        />
      )}
    </Loaded>
  );
}

function Found({ query }: { query: string }) {
  const found = useLoad(() => api.searchText(query, 100), [query]);
  return (
    <Loaded load={found}>
      {({ hits }) => (
        <Table<Row>
          caption="Articles found"
          rows={hits}
          columns={columns}
          empty="No article has these words."
        />
      )}
    </Loaded>
  );
}

const skipColumns: Column<Skip>[] = [
  { title: "Input", class: "wide", value: (skip) => skip.input },
  { title: "Place", value: (skip) => skip.place ?? "" },
  { title: "Cause", value: (skip) => skip.cause },
];

function Skipped() {
  const skipped = usePages((cursor) => api.skipped({ cursor, limit: 200 }), []);
  return (
    <Loaded load={skipped}>
      {(pages) => (
        <Table
          caption="Skipped inputs"
          rows={pages.flatMap((page) => page.items)}
          columns={skipColumns}
          empty="Nothing was skipped."
        />
      )}
    </Loaded>
  );
}
