import { isFiltered } from "../api/filter";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Document, Hit, Skip } from "../api/types";
import { askForArticlesWithOptions } from "../intake/options";
import { askForArticles } from "../intake/upload";
import { TextField } from "../parts/fields";
import { IconButton } from "../parts/icon";
import { ArticleName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { Marked } from "../parts/marked";
import { type Column, Table } from "../parts/table";
import { usePages, useRows } from "../parts/use-load";
import { showArticles } from "../state/actions";
import { amend, view } from "../state/navigation";
import { attempt } from "../state/notice";
import { refresh, status } from "../state/store";
import { marksOf, titleOf } from "../words/links";
import { count, figure } from "../words/numbers";
import { dateColumn } from "./columns";
import { Frame } from "./frame";

export function ArticlesPage() {
  const { documents = 0, skipped = 0 } = status.value ?? {};
  const sections = [
    {
      name: "",
      title: isFiltered(view.value.filter) ? "Read" : `Read (${figure(documents)})`,
      standfirst: "The articles, the newest first. Under a filter, those with a claim that passes.",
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
          placeholder={'bribe OR kickback "pleaded guilty" -Medicare outlet:reuters date:2019'}
          value={query}
          onInput={(text) => amend({ query: text })}
        />
        {query.trim() && (
          <button type="button" onClick={() => showArticles({ text: query.trim() })}>
            Draw these articles
          </button>
        )}
        {!info.readOnly && (
          <>
            <button type="button" onClick={() => askForArticles()}>
              Add articles…
            </button>
            <button type="button" onClick={askForArticlesWithOptions}>
              Add with options…
            </button>
          </>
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
        <ArticleName document={document} span={{ start, end }} />{" "}
        <small>{marksOf(document).join(" · ")}</small>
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
  const { filter } = view.value;
  const articles = usePages((cursor) => api.documents(filter, { cursor, limit: 200 }), [filter]);
  useRows(async () => ({ scope: "table" }));
  return (
    <Loaded load={articles}>
      {(pages) => (
        <Table
          caption="Articles"
          rows={pages.flatMap((page) => page.items.map((document): Row => ({ document })))}
          columns={columns}
          empty={orFiltered("No article has been read. Drop files on this page.", "article")}
        />
      )}
    </Loaded>
  );
}

function Found({ query }: { query: string }) {
  const { filter } = view.value;
  const found = usePages(
    (cursor) => api.searchText(query, filter, { cursor, limit: 100 }),
    [query, filter],
  );
  useRows(async () => ({
    scope: "table",
    filter: { ...filter, text: filter.text ? `(${filter.text}) (${query})` : query },
  }));
  return (
    <Loaded load={found}>
      {(pages) => (
        <>
          <p class="quiet" role="status">
            {count(found.extent?.total ?? 0, "article")}
          </p>
          <Table<Row>
            caption="Articles found"
            rows={pages.flatMap(({ hits }) => hits)}
            columns={columns}
            empty={orFiltered("No article has these words.", "article with these words")}
          />
        </>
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
  const dismiss: Column<Skip> = {
    title: "Dismiss",
    class: "narrow",
    cell: ({ input }) => (
      <IconButton
        icon="close"
        label={`Dismiss ${input}`}
        onClick={() =>
          attempt(() =>
            api
              .dismissSkipped(input)
              .then(() => refresh())
              .then(skipped.retry),
          )
        }
      />
    ),
  };
  return (
    <Loaded load={skipped}>
      {(pages) => (
        <Table
          caption="Skipped inputs"
          rows={pages.flatMap((page) => page.items)}
          columns={info.readOnly ? skipColumns : [...skipColumns, dismiss]}
          empty="Nothing was skipped."
        />
      )}
    </Loaded>
  );
}
