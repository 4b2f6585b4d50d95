import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { Analysis, Community, Entity } from "../api/types";
import { Meter } from "../parts/glyphs";
import { Loaded, orFiltered } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { useLoad, useRows } from "../parts/use-load";
import { showOnly } from "../state/actions";
import { view } from "../state/navigation";
import { count, figure } from "../words/numbers";
import { entityColumns } from "./columns";
import { Frame, type Section } from "./frame";

const sections: Section[] = [
  {
    name: "",
    title: "Importance",
    standfirst: "Those who are linked to the well linked. The foremost scores 100.",
    Body: () => <Analysed show={(analysis) => <Ranking analysis={analysis} by="importance" />} />,
  },
  {
    name: "brokers",
    title: "Brokers",
    standfirst: "Those who lie on the most paths between others. The foremost scores 100.",
    Body: () => <Analysed show={(analysis) => <Ranking analysis={analysis} by="brokers" />} />,
  },
  {
    name: "communities",
    title: "Communities",
    standfirst:
      "Clusters with more links inside than out, named after their main members. A cluster is no alliance: enemies are linked too.",
    Body: () => <Analysed show={(analysis) => <Communities {...analysis} />} />,
  },
];

export function RankingsPage() {
  return <Frame title="Rankings" sections={sections} />;
}

function Analysed({ show }: { show: (analysis: Analysis) => preact.JSX.Element }) {
  const { filter } = view.value;
  const analysis = useLoad(() => api.analysis(filter), [filter]);
  useRows(async () => ({ scope: "table", entities: idsOf((await api.analysis(filter)).entities) }));
  return (
    <Loaded load={analysis}>
      {(found) => (
        <>
          {show(found)}
          <p class="empty">
            Worked out over {figure(found.entities.length)} of {count(found.total, "entity")}.
          </p>
        </>
      )}
    </Loaded>
  );
}

function Ranking({ analysis, by }: { analysis: Analysis; by: "importance" | "brokers" }) {
  const top = Math.max(...analysis[by].map(({ score }) => score)) || 1;
  const shares = new Map(analysis[by].map(({ entity, score }) => [entity, score / top]));
  const share = ({ id }: Entity): number => shares.get(id) ?? 0;
  const score: Column<Entity> = {
    title: "Score",
    class: "number",
    value: share,
    cell: (entity) => (
      <span class="metered">
        <Meter share={share(entity)} />
        {Math.round(100 * share(entity))}
      </span>
    ),
  };
  const { name, kind, links, articles } = entityColumns;
  const rows = analysis.entities.filter(share).sort((a, b) => share(b) - share(a));
  return (
    <Table
      caption={by}
      rows={rows}
      columns={[name, kind, score, links, articles]}
      empty={
        by === "brokers" && analysis.entities.length > 0
          ? "Nobody lies between two others."
          : orFiltered("No link is asserted.", "asserted link")
      }
    />
  );
}

function Communities({ communities, entities }: Analysis) {
  const names = new Map(entities.map(({ id, name }) => [id, name]));
  const columns: Column<Community>[] = [
    {
      title: "Community",
      class: "wide",
      value: ({ name }) => name,
      cell: ({ name, members }) => (
        <button
          type="button"
          class="text"
          title="Show it on the graph"
          onClick={() => showOnly(`Show ${name}`, members)}
        >
          {name}
        </button>
      ),
    },
    {
      title: "Main members",
      value: ({ members }) =>
        members
          .slice(0, 8)
          .map((id) => names.get(id))
          .join(", "),
    },
    { title: "Members", class: "number", value: ({ members }) => members.length },
  ];
  const rows = communities.filter(({ members }) => members.length > 1);
  return (
    <Table
      caption="Communities"
      rows={rows}
      columns={columns}
      empty={orFiltered("No link is asserted.", "asserted link")}
    />
  );
}
