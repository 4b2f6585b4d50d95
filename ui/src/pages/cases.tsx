import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Case } from "../api/types";
import { CaseSteps, mainMatters } from "../panel/case-steps";
import { EntityName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import type { Column } from "../parts/table";
import { Table } from "../parts/table";
import { usePages, useRows } from "../parts/use-load";
import { view } from "../state/navigation";
import { Frame, type Section } from "./frame";

const sections: Section[] = [
  {
    name: "",
    title: "Cases",
    standfirst:
      "Each party’s steps in order, with the matter and their answer. A charge is not a conviction.",
    Body: Cases,
  },
];

export function CasesPage() {
  return <Frame title="Cases" sections={sections} />;
}

function Cases() {
  const { filter } = view.value;
  const cases = usePages((cursor) => api.cases(filter, { cursor, limit: 100 }), [filter]);
  // A filter chooses cases, and each keeps all its steps.
  useRows(async () => {
    const links = (await cases.all()).flatMap(({ items }) => items.flatMap(({ links }) => links));
    return { scope: "cases", links, filter: { confidence: filter.confidence } };
  });
  return (
    <Loaded load={cases}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        const columns: Column<Case>[] = [
          {
            title: "Party",
            class: "wide",
            value: ({ party }) => lookup.name(party),
            cell: ({ party }) => <EntityName entity={lookup.entity(party)} />,
          },
          { title: "Matter", value: ({ matters }) => mainMatters(matters) },
          {
            title: "Steps",
            class: "wide",
            value: ({ standing }) => standing,
            cell: ({ steps }) => <CaseSteps steps={steps} lookup={lookup} />,
          },
          {
            title: "Answer",
            class: "narrow",
            value: ({ answer }) => answer ?? "none read",
            cell: ({ answer }) => (
              <span class={answer ? "alert" : "quiet"}>{answer ?? "none read"}</span>
            ),
          },
          { title: "Articles", class: "number", value: ({ documents }) => documents },
        ];
        return (
          <Table
            caption="Cases"
            rows={pages.flatMap(({ items }) => items)}
            columns={columns}
            empty={orFiltered("No case was read.", "case")}
          />
        );
      }}
    </Loaded>
  );
}
