import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { ExportRequest } from "../api/types";
import { positions } from "../state/arrangement";
import { graph, shownPath } from "../state/graph";
import { view } from "../state/navigation";
import { pageRows } from "../state/rows";
import { viewTitle } from "../state/title";
import { selectedIds } from "../state/view";
import { count } from "../words/numbers";
export type Part = Omit<ExportRequest, "format">;

export interface Scope {
  name: string;
  part(): Promise<Part>;
}

/** What can be exported now, the likeliest first. */
export function scopes(): Scope[] {
  const current = view.value;
  const drawn = idsOf(graph.value?.entities ?? []);
  const selected = selectedIds(current);
  const [rows, path] = [pageRows.value, shownPath.value];
  const [one, second] = selected;
  const name = graph.value?.lookup.entity(one ?? null)?.name ?? "The chosen entity";
  const all: (Scope | false | undefined)[] = [
    rows && { name: "The rows of this page", part: rows },
    path && {
      name: current.subject.kind === "path" ? "This path" : "This answer",
      part: async () => ({
        scope: current.subject.kind === "path" ? "path" : "selection",
        entities: idsOf(path.entities),
        links: idsOf(path.links),
      }),
    },
    !!second && {
      name: `The selection: ${count(selected.length, "entity")}`,
      part: async () => ({ scope: "selection", ...laidOut(selected) }),
    },
    drawn.length > 0 && {
      name: `This view: ${count(drawn.length, "entity")}`,
      part: () => viewPart(drawn),
    },
    !!one &&
      !second && {
        name: `${name} and its neighbours`,
        part: async () => ({ entities: selected, depth: 1, hidden: current.hidden }),
      },
    { name: "The whole graph", part: async () => ({}) },
  ];
  return all.filter((scope) => !!scope);
}

function laidOut(entities: string[]): Part {
  const placed = Object.entries(positions()).filter(([id]) => entities.includes(id));
  return { entities, positions: Object.fromEntries(placed) };
}

/** The view as it is on screen: its lines, and what is hidden or folded. */
async function viewPart(drawn: string[]): Promise<Part> {
  const { saved, hidden, folded, parts, background } = view.peek();
  const { links = [], linesLeftOut = 0, communities = [], nodes = [] } = graph.peek() ?? {};
  const lookup = graph.peek()?.lookup;
  const note = saved
    ? (await api.views()).items.find(({ name }) => name === saved)?.note
    : undefined;
  return {
    scope: "view",
    title: saved || viewTitle(),
    note,
    ...laidOut([...drawn, ...(parts ? nodes.flatMap((node) => node.parts ?? []) : [])]),
    links: linesLeftOut > 0 || background ? idsOf(links) : undefined,
    hidden,
    folds: [
      ...communities
        .filter(({ members }) => members.some((id) => folded.includes(id)))
        .map(({ name, members }) => ({ name, entities: members })),
      ...nodes.flatMap(({ id, parts }) =>
        parts ? [{ name: lookup?.entity(id)?.name ?? "", entities: [id, ...parts] }] : [],
      ),
    ],
  };
}
