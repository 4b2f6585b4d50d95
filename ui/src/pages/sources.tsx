import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { Entity } from "../api/types";
import { Meter } from "../parts/glyphs";
import { EntityName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { usePages, useRows } from "../parts/use-load";
import { view } from "../state/navigation";
import { entityColumns } from "./columns";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";

const sections: Section[] = [
  {
    name: "",
    title: "Who claims what",
    standfirst:
      "Everyone whom the articles credit with a claim. Choose a name to read what they say.",
    Body: Sources,
  },
  {
    name: "unnamed",
    title: "One unnamed source",
    standfirst: "Links that rest on a single source whom no article names.",
    Body: Unnamed,
  },
];

export function SourcesPage() {
  return <Frame title="Sources" sections={sections} />;
}

function Sources() {
  const { filter } = view.value;
  const sources = usePages((cursor) => api.sources(filter, { cursor, limit: 200 }), [filter]);
  useRows(async () => {
    const ids = (await sources.all()).flatMap(({ items }) => idsOf(items));
    return { scope: "table", filter: { ...filter, sources: ids } };
  });
  const { name, kind, said, articles } = entityColumns;
  return (
    <Loaded load={sources}>
      {(pages) => {
        const rows = pages.flatMap((page) => page.items);
        const most = Math.max(1, ...rows.map((entity) => entity.said));
        const columns: Column<Entity>[] = [
          { ...name, title: "Source", cell: (entity) => <EntityName entity={entity} tab="says" /> },
          kind,
          {
            ...said,
            cell: (entity) => (
              <span class="metered">
                <Meter share={entity.said / most} />
                {entity.said}
              </span>
            ),
          },
          articles,
        ];
        return (
          <Table
            caption="Sources"
            rows={rows}
            columns={columns}
            empty={orFiltered("No article credits a claim to anyone.", "claim with a source")}
          />
        );
      }}
    </Loaded>
  );
}

function Unnamed() {
  return (
    <LinkTable
      caption="Links that rest on one unnamed source"
      scope="table"
      empty={orFiltered("No link rests on one unnamed source.", "such link")}
      load={(filter, cursor) => api.singleSourced(filter, { cursor, limit: 200 })}
      columns={({ status, link, voices, articles }) => [status, link, voices, articles]}
    />
  );
}
