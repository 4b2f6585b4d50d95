import { api } from "../api/routes";
import type { Entity, Together } from "../api/types";
import { EntityName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import type { Graph } from "../scene/scene";
import { toggleSelected } from "../state/actions";
import { graph, graphError, retryGraph } from "../state/graph";
import { view } from "../state/navigation";
import { selectedIds } from "../state/view";
import { entityColumns, linkColumns } from "./columns";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";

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
    standfirst: "Every link on the graph, the weightiest first.",
    Body: twin(Links),
  },
  {
    name: "entities",
    title: "Entities",
    standfirst: "Every entity on the graph, the foremost first.",
    Body: twin(Entities),
  },
  {
    name: "all",
    title: "All links",
    standfirst: "Every link that passes the filters, on the graph or not, the strongest first.",
    Body: () => (
      <LinkTable
        caption="All links"
        scope="table"
        empty={orFiltered("No link was read.", "link")}
        load={(filter, cursor) => api.links(filter, { cursor, limit: 200 })}
        columns={({ status, link, predicate, voices, origins, articles }) => [
          status,
          link,
          predicate,
          voices,
          origins,
          articles,
        ]}
      />
    ),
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
  const { status, link, predicate, origins, articles, voices } = linkColumns(shown.lookup);
  return (
    <Table
      caption="Links"
      rows={shown.links}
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
  const nodes = new Map(shown.nodes.map((node) => [node.id, node]));
  const caption: Column<Entity> = {
    title: "Caption",
    value: ({ id }) => [nodes.get(id)?.caption, nodes.get(id)?.standing].filter(Boolean).join("; "),
  };
  const { camps } = view.value;
  const camp: Column<Entity> = {
    title: "Camp",
    value: ({ id }) => camps.find(({ members }) => members.includes(id))?.name ?? "",
  };
  const { name, kind, links, articles } = entityColumns;
  const columns = [
    select,
    name,
    kind,
    caption,
    links,
    articles,
    ...(camps.length ? [camp] : []),
    ...(shown.communities.length ? [community] : []),
  ];
  return <Table caption="Entities" rows={shown.entities} columns={columns} empty={empty} />;
}

function Pairs({ shown }: { shown: Graph }) {
  const { lookup } = shown;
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
    <Table caption="Mentioned together" rows={shown.together} columns={columns} empty={empty} />
  );
}
