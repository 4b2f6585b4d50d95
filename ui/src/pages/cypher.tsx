import { useState } from "preact/hooks";
import { api } from "../api/routes";
import type { CypherResult } from "../api/types";
import { Form } from "../parts/fields";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { useLoad } from "../parts/use-load";
import { showOnly } from "../state/actions";
import { go, view } from "../state/navigation";
import { count } from "../words/numbers";
import { Frame, type Section } from "./frame";

const example = `MATCH (a:Entity)-[r:FUNDS|TRAINS|ARMS]->(b:Entity)
RETURN a, type(r) AS predicate, b, r.status AS status, r.origins AS origins
ORDER BY origins DESC`;

const sections: Section[] = [
  {
    name: "",
    title: "Cypher",
    standfirst: "Ask Neo4j directly. A query can only read, and has a limit on its time and rows.",
    Body: Box,
  },
];

export function CypherPage() {
  return <Frame title="Cypher" sections={sections} />;
}

function Box() {
  const { query } = view.value;
  const [text, setText] = useState(query || example);
  const [runs, setRuns] = useState(0);
  const run = (): void => {
    go({ query: text });
    setRuns(runs + 1);
  };
  return (
    <>
      <Form action="Run" disabled={!text.trim()} onSubmit={run}>
        <textarea
          class="code"
          aria-label="Cypher query"
          rows={5}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
      </Form>
      {query && <Answer key={runs} query={query} />}
    </>
  );
}

function Answer({ query }: { query: string }) {
  const answer = useLoad(() => api.cypher(query), [query]);
  return <Loaded load={answer}>{(result) => <Rows {...result} />}</Loaded>;
}

/** A node shows as its name, a relationship as its type, and anything else that is not plain as JSON. */
function spell(value: unknown): string | number {
  if (typeof value === "string" || typeof value === "number") return value;
  if (Array.isArray(value)) return value.map(spell).join("; ");
  const { type, properties } = (value ?? {}) as { type?: unknown; properties?: { name?: unknown } };
  const name = properties && (type ?? properties.name);
  return typeof name === "string" ? name : JSON.stringify(value);
}

function Rows({ columns, rows, truncated, entities }: CypherResult) {
  const shown = columns.map(
    (title, i): Column<unknown[]> => ({
      title,
      value: (row) => spell(row[i]),
      cell: (row) => spell(row[i]),
    }),
  );
  return (
    <>
      <div class="toolbar">
        <p class="grow" role="status">
          {count(rows.length, "row")}
          {truncated && ", cut short by the row limit"}
        </p>
        {entities.length > 0 && (
          <button type="button" onClick={() => showOnly("Draw a query’s result", entities)}>
            Draw {count(entities.length, "entity")} as a graph
          </button>
        )}
      </div>
      <Table caption="Result" rows={rows} columns={shown} empty="The query matched nothing." />
    </>
  );
}
