import { Lookup } from "../api/lookup";
import type { Entity, Together } from "../api/types";
import { EntityName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import type { Graph } from "../scene/scene";
import { toggleSelected } from "../state/actions";
import { graph, graphError, retryGraph } from "../state/graph";
import { view } from "../state/navigation";
import { selectedIds } from "../state/view";
import { entityColumns, linkColumns } from "./columns";
import { Frame, type Section } from "./frame";

const empty = "The view is empty. Loosen the filters, or search for a name.";

function twin(Table: (props: { shown: Graph }) => preact.JSX.Element): Section["Body"] {
  return () => (
    <Loaded load={{ data: graph.value, error: graphError.value, retry: retryGraph }}>
      {(shown) => <Table shown={shown} />}
    </Loaded>
  );
}

const sections: Section[] = [
  {
    name: "",
    title: "Links",
    standfirst: "Every link on the graph, the strongest first.",
    Body: twin(Links),
  },
  {
    name: "entities",
    title: "Entities",
    standfirst: "Every entity on the graph, the foremost first.",
    Body: twin(Entities),
  },
  {
    name: "together",
    title: "Mentioned together",
    standfirst: "Pairs that share an article. This is no claim that they are linked.",
    Body: twin(Pairs),
  },
];

/** The graph's twin, for sorting, the keyboard and screen readers. */
export function TablePage() {
  const offered = sections.filter(({ name }) => name !== "together" || view.value.together);
  return <Frame title="The graph as a table" sections={offered} />;
}

function Links({ shown }: { shown: Graph }) {
  const { status, link, predicate, origins, articles, voices } = linkColumns(new Lookup(shown));
  const rows = shown.links.toSorted((a, b) => b.weight - a.weight);
  return (
    <Table
      caption="Links"
      rows={rows}
      columns={[status, link, predicate, voices, origins, articles]}
      empty={empty}
    />
  );
}

function Entities({ shown }: { shown: Graph }) {
  const selected = selectedIds(view.value);
  const select: Column<Entity> = {
    title: "Select",
    class: "narrow",
    cell: ({ id, name }) => (
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={selected.includes(id)}
        onChange={() => toggleSelected(id)}
      />
    ),
  };
  const community: Column<Entity> = {
    title: "Community",
    value: ({ id }) => shown.communities.find(({ members }) => members.includes(id))?.name ?? "",
  };
  const columns = [
    select,
    ...Object.values(entityColumns),
    ...(shown.communities.length ? [community] : []),
  ];
  return <Table caption="Entities" rows={shown.entities} columns={columns} empty={empty} />;
}

function Pairs({ shown }: { shown: Graph }) {
  const lookup = new Lookup(shown);
  const end = (title: string, key: "a" | "b"): Column<Together> => ({
    title,
    value: (pair) => lookup.name(pair[key]),
    cell: (pair) => <EntityName entity={lookup.entity(pair[key])} />,
  });
  const articles: Column<Together> = {
    title: "Articles",
    class: "number",
    value: (pair) => pair.documents,
  };
  const columns = [end("Entity", "a"), end("Mentioned with", "b"), articles];
  return (
    <Table
      caption="Mentioned together"
      rows={shown.together ?? []}
      columns={columns}
      empty={empty}
    />
  );
}
