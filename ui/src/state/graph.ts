import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { idsOf, Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Filter, Path, Picture } from "../api/types";
import type { Graph } from "../scene/scene";
import { titleOf } from "../words/links";
import { count } from "../words/numbers";
import { amend, view } from "./navigation";
import { messageOf } from "./notice";
import { redirected } from "./redirect";
import { revision } from "./store";
import type { View } from "./view";

/** What the view asks for, with the `request` that it answers. */
export const graph = signal<(Graph & { request: string }) | undefined>(undefined);
export const graphError = signal("");

/** The path that the panel shows, if it shows one. */
export const shownPath = signal<Path | undefined>(undefined);

const retries = signal(0);
let loadedRevision: number | undefined;

export const request = computed(() => {
  const { overview, lines, added, hidden, root, filter, parts, background, together, communities } =
    view.value;
  const asked = [
    overview,
    lines,
    added,
    hidden,
    root,
    filter,
    parts,
    background,
    together,
    communities,
  ];
  const along = idsOf(shownPath.value?.entities ?? []);
  return JSON.stringify([asked, along, answered(view.value), revision.value, retries.value]);
});

/** While an answer is shown, only its kinds of link are drawn, so that each line has the answer's verb. */
function answered({ subject }: View): Filter {
  const links = subject.kind === "question" ? shownPath.value?.links : undefined;
  return links ? { predicates: [...new Set(links.map(({ predicate }) => predicate))] } : {};
}

export function retryGraph(): void {
  retries.value++;
}

export function followView(): void {
  effect(() => {
    const asked = request.value;
    graphError.value = "";
    load(view.peek()).then(
      (loaded) => {
        if (asked !== request.peek()) return;
        batch(() => {
          if (Object.keys(loaded.redirects).length > 0) {
            amend(redirected(view.peek(), loaded.redirects));
          }
          graph.value = { ...loaded, request: asked };
          loadedRevision = revision.peek();
        });
      },
      (error) => {
        if (asked === request.peek()) graphError.value = messageOf(error);
      },
    );
  });
}

async function load(wanted: View): Promise<Graph> {
  const { hidden, filter } = wanted;
  const [picture, articles] = await Promise.all([pictureFor(wanted), nameArticles(filter)]);
  const redirects = { ...(await retired(wanted, picture)), ...picture.redirects };
  const gone = new Set(hidden.map((id) => redirects[id] ?? id));
  const lookup = new Lookup(picture);
  const nodes = picture.nodes.filter(({ id }) => {
    const entity = lookup.entity(id);
    return (
      entity && !entity.hidden && !gone.has(id) && (filter.types?.includes(entity.type) ?? true)
    );
  });
  const ids = idsOf(nodes);
  const kept = new Set(ids);
  const lines = picture.lines.filter(
    ({ subject, object }) => kept.has(subject) && kept.has(object),
  );
  const [analysis, pairs] = await Promise.all([
    wanted.communities && ids.length > 0 ? api.analysis(filter, ids) : undefined,
    wanted.together ? api.among(ids, filter, true) : undefined,
  ]);
  return {
    nodes,
    lines,
    lookup,
    entities: ids.flatMap((id) => lookup.entity(id) ?? []),
    links: lines.flatMap((line) => line.links.flatMap((id) => lookup.link(id) ?? [])),
    total: picture.total,
    linesLeftOut: picture.leftOut.lines,
    articles,
    redirects,
    together: pairs?.together ?? [],
    communities: analysis?.communities.filter(({ members }) => members.length > 1) ?? [],
  };
}

/** Hidden entities are asked for too, so that hiding one changes no other line. */
async function pictureFor(wanted: View): Promise<Picture> {
  const { overview: limit, added, hidden, root, filter, parts, background } = wanted;
  const options = { lines: wanted.lines || undefined, parts, background };
  const start = limit > 0 ? await api.picture(filter, { limit, ...options }) : undefined;
  const around = [
    ...(start ? added : root ? [root] : []),
    ...idsOf(shownPath.peek()?.entities ?? []),
  ];
  if (start && around.length === 0) return start;
  const entities = [...new Set([...idsOf(start?.nodes ?? []), ...added, ...hidden])];
  const chosen = await api.pictureOf({
    entities,
    around,
    filter: { ...untracked(() => answered(wanted)), ...filter },
    ...options,
  });
  return { ...chosen, total: start?.total ?? chosen.total };
}

/** What the filter's set of articles is called, if it has one. */
async function nameArticles({ story, documents = [], text }: Filter): Promise<string> {
  const [only, second] = documents;
  if (story) return (await api.story(story)).items[0]?.title ?? "A story";
  if (only) return second ? count(documents.length, "article") : titleOf(await api.article(only));
  return text ? `Articles that match ${text}` : "";
}

/** Today's ids of the entities that were on the graph, pinned or in a camp, and seem to have left. */
async function retired({ pins, camps }: View, picture: Picture): Promise<Graph["redirects"]> {
  const present = new Set(idsOf(picture.entities));
  const before = loadedRevision === revision.peek() ? [] : idsOf(graph.peek()?.entities ?? []);
  const known = [...before, ...pins, ...camps.flatMap(({ members }) => members)];
  const gone = [...new Set(known)].filter((id) => !present.has(id));
  return gone.length > 0 ? (await api.among(gone, {})).redirects : {};
}
