import { computed, effect, signal } from "@preact/signals";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import type { Community, Drawing } from "../api/types";
import { view } from "./navigation";
import { messageOf } from "./notice";
import { revision } from "./store";
import type { View } from "./view";

/** The entities and links that the view asks for. */
export interface Graph extends Drawing {
  communities: Community[];
  /** The `request` that it answers. */
  request: string;
}

export const graph = signal<Graph | undefined>(undefined);
export const graphError = signal("");

const retries = signal(0);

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
        if (asked === request.peek()) graph.value = { ...loaded, request: asked };
      },
      (error) => {
        if (asked === request.peek()) graphError.value = messageOf(error);
      },
    );
  });
}

async function load(wanted: View): Promise<Omit<Graph, "request">> {
  const { overview, added, hidden, filter, together } = wanted;
  const start = overview > 0 ? await api.overview(filter, overview) : undefined;
  const ids = [...new Set([...idsOf(start?.entities ?? []), ...added, ...hidden])];
  const whole = start && ids.length === start.entities.length && !together;
  const drawing = whole ? { ...start, redirects: {} } : await api.among(ids, filter, together);

  const redirects: Drawing["redirects"] = drawing.redirects;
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
    entities,
    links: drawing.links.filter((link) => kept.has(link.subject) && kept.has(link.object)),
    together: drawing.together?.filter(({ a, b }) => kept.has(a) && kept.has(b)),
    communities: analysis?.communities.filter(({ members }) => members.length > 1) ?? [],
  };
}
