import { batch, computed, effect, signal } from "@preact/signals";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { Drawing, Path } from "../api/types";
import type { Graph } from "../scene/scene";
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
  const { overview, added, hidden, filter, together, communities } = view.value;
  const asked = [overview, added, hidden, filter, together, communities];
  return JSON.stringify([asked, revision.value, retries.value]);
});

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
  const { overview, added, hidden, filter, together } = wanted;
  const start = overview > 0 ? await api.overview(filter, overview) : undefined;
  const ids = [...new Set([...idsOf(start?.entities ?? []), ...added, ...hidden])];
  const whole = start && ids.length === start.entities.length && !together;
  const drawing = whole ? { ...start, redirects: {} } : await api.among(ids, filter, together);

  const redirects = { ...(await retired(wanted, drawing)), ...drawing.redirects };
  const gone = new Set(hidden.map((id) => redirects[id] ?? id));
  const entities = drawing.entities
    .filter((entity) => !gone.has(entity.id) && !entity.hidden)
    .filter((entity) => filter.types?.includes(entity.type) ?? true)
    .sort((a, b) => b.rank - a.rank || a.id.localeCompare(b.id));
  const kept = new Set(idsOf(entities));
  const analysis =
    wanted.communities && kept.size > 0 ? await api.analysis(filter, [...kept]) : undefined;
  return {
    ...drawing,
    redirects,
    entities,
    links: drawing.links.filter((link) => kept.has(link.subject) && kept.has(link.object)),
    together: drawing.together?.filter(({ a, b }) => kept.has(a) && kept.has(b)),
    communities: analysis?.communities.filter(({ members }) => members.length > 1) ?? [],
  };
}

/** Today's ids of the entities that were on the graph, pinned or in a camp, and seem to have left. */
async function retired({ pins, camps }: View, drawing: Drawing): Promise<Drawing["redirects"]> {
  const present = new Set(idsOf(drawing.entities));
  const before = loadedRevision === revision.peek() ? [] : idsOf(graph.peek()?.entities ?? []);
  const known = [...before, ...pins, ...camps.flatMap(({ members }) => members)];
  const gone = [...new Set(known)].filter((id) => !present.has(id));
  return gone.length > 0 ? (await api.among(gone, {})).redirects : {};
}
