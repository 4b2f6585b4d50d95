import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { Filter } from "../api/types";
import { count } from "../words/numbers";
import { graph } from "./graph";
import { change, go, view } from "./navigation";
import { attempt, notify } from "./notice";
import { isArchive } from "./store";
import { announce } from "./undo";
import { tidyFilter } from "./url";
import { firstScreen, placeKey, type Subject, selectedIds, type View } from "./view";

/** How many neighbours one expansion brings, and how many a neighbourhood starts with. */
export const expansion = 12;
const neighbourhood = 29;

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];
const without = (a: string[], b: string[]): string[] => a.filter((id) => !b.includes(id));

export function entities(ids: string[], tab = ""): Subject {
  return ids.length > 0 ? { kind: "entities", ids, tab } : firstScreen.subject;
}

export function absent(ids: string[]): string[] {
  const drawn = new Set(idsOf(graph.peek()?.entities ?? []));
  return ids.filter((id) => !drawn.has(id));
}

export function add(label: string, ids: string[], patch: Partial<View> = {}): void {
  const { added, hidden } = view.peek();
  change(label, { added: union(added, ids), hidden: without(hidden, ids), ...patch });
}

/** Shows something in the panel. While the graph is on screen, it is brought onto the graph too. */
export function open(subject: Subject): void {
  const ids =
    subject.kind === "entities"
      ? subject.ids
      : subject.kind === "pair"
        ? [subject.a, subject.b]
        : [];
  const missing = view.peek().page === "graph" ? absent(ids) : [];
  if (missing.length > 0) add(`Add ${count(missing.length, "entity")}`, missing, { subject });
  else go({ subject });
}

export function toggleSelected(id: string): void {
  const ids = selectedIds(view.peek());
  go({ subject: entities(ids.includes(id) ? without(ids, [id]) : [...ids, id]) });
}

/** The graph with nothing chosen or arranged. Filters, camps and layers are not part of it. */
export const freshPicture: Partial<View> = {
  page: "graph",
  section: "",
  title: "",
  saved: "",
  overview: firstScreen.overview,
  lines: 0,
  added: [],
  hidden: [],
  pins: [],
  folded: [],
  root: "",
  places: new Map(),
  arranged: false,
  zoom: undefined,
};

/** Starts a view afresh from some entities. */
export function showOnly(label: string, ids: string[], patch: Partial<View> = {}): void {
  change(label, { ...freshPicture, overview: 0, added: ids, ...patch });
}

/** Draws a set of articles, which then filters the other pages too. */
export function showArticles(
  set: Pick<Filter, "story" | "documents" | "text">,
  patch: Partial<View> = {},
): void {
  const filter = tidyFilter({ ...view.peek().filter, ...anyArticle, ...set });
  change("Draw some articles", { ...freshPicture, subject: firstScreen.subject, filter, ...patch });
}

export const anyArticle: Filter = { story: "", documents: [], text: "" };

export function startAgain(): void {
  const page = isArchive.peek() ? "stories" : "graph";
  change("Start again", { ...firstScreen, page, timeline: view.peek().timeline });
}

/** The strongest neighbours of an entity that are `wanted`, up to a number. */
async function strongest(id: string, most: number, wanted: (ids: string[]) => string[]) {
  let found: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.neighbours(id, view.peek().filter, { cursor, limit: 200 });
    const ends = page.links.flatMap((link) => [link.subject, link.object]);
    found = union(found, wanted(without(ends, [id])));
    cursor = page.next;
  } while (cursor && found.length < most);
  return found.slice(0, most);
}

export function expand(id: string): Promise<boolean> {
  return attempt(async () => {
    const ids = await strongest(id, expansion, absent);
    if (ids.length === 0) return notify("All of its neighbours are on the graph.");
    add(`Add ${count(ids.length, "neighbour")}`, [id, ...ids], { page: "graph", root: id });
  });
}

export function showNeighbourhood(id: string): Promise<boolean> {
  return attempt(async () => {
    const ids = await strongest(id, neighbourhood, (ends) => ends);
    showOnly("Show a neighbourhood", [id, ...ids], { root: id });
  });
}

export function hide(ids: string[]): void {
  if (ids.length === 0) return;
  const { added, hidden } = view.peek();
  const what = count(ids.length, "entity");
  const step = change(`Hide ${what}`, {
    added: without(added, ids),
    hidden: union(hidden, ids),
    subject: firstScreen.subject,
  });
  announce(step, `Hid ${what} from this view.`);
}

export function togglePinned(ids: string[]): void {
  if (ids.length === 0) return;
  const { pins } = view.peek();
  if (without(ids, pins).length === 0) change("Unpin", { pins: without(pins, ids) });
  else change("Pin", { pins: union(pins, ids), arranged: true });
}

/** Lays out again all that is not pinned. */
export function rearrange(layout: View["layout"]): void {
  const { places, pins, root } = view.peek();
  const pinned = new Set(pins.map(placeKey));
  change(`Lay out as ${layout}`, {
    layout,
    root: selectedIds(view.peek())[0] ?? root,
    places: new Map([...places].filter(([key]) => pinned.has(key))),
    arranged: pins.length > 0,
    zoom: undefined,
  });
}

export function setFilter(patch: Filter): void {
  change("Change the filters", { filter: tidyFilter({ ...view.peek().filter, ...patch }) });
}

export function toggled<T>(list: readonly T[], value: T): T[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}
