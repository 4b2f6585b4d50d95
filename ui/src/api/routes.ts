import { filterQuery, get, jsonBody, post, postFile, send } from "./http";
import type * as t from "./types";

/** Which page of a list, and whether its links come with their claims. */
interface Paging {
  cursor?: string;
  limit?: number;
  evidence?: boolean;
}

const safe = encodeURIComponent;

function subgraph(route: string, filter: t.Filter, paging: Paging): Promise<t.Subgraph> {
  return get(route, { ...filterQuery(filter), ...paging });
}

export const api = {
  info: () => get<t.Info>("info"),
  vocabulary: () => get<t.Vocabulary>("vocabulary"),
  status: () => get<t.StoreStatus>("status"),
  outlets: () => get<t.List<{ name: string; count: number }>>("outlets"),

  search: (q: string) => get<{ entities: t.Entity[] }>("search", { q, limit: 8 }),
  searchText: (q: string, limit: number) => get<{ hits: t.Hit[] }>("search/text", { q, limit }),

  overview: (filter: t.Filter, limit: number) => subgraph("overview", filter, { limit }),
  among: (entities: string[], filter: t.Filter, together = false) =>
    post<t.Drawing>("subgraph", { entities, filter, together }),
  entity: (id: string) => get<{ entity: t.Entity; merges: t.Merge[] }>(`entities/${safe(id)}`),
  neighbours: (id: string, filter: t.Filter, paging: Paging) =>
    subgraph(`entities/${safe(id)}/neighbours`, filter, paging),
  shared: (entities: string[], filter: t.Filter) =>
    post<t.Subgraph>("shared", { entities, filter }),
  evidence: (a: string, b: string, filter: t.Filter) =>
    get<t.Subgraph>("evidence", { a, b, ...filterQuery(filter), limit: 1000 }),
  link: (id: string) => get<t.Subgraph>(`links/${safe(id)}`, { limit: 1000 }),
  paths: (ends: { from: string; to: string; hubs: boolean; denied: boolean }, filter: t.Filter) =>
    get<{ paths: t.Path[] }>("paths", { ...ends, ...filterQuery(filter), evidence: true }),
  analysis: (filter: t.Filter, entities?: string[]) =>
    post<t.Analysis>("analysis", { entities, filter }),
  timeline: (filter: t.Filter, entities?: string[]) =>
    post<t.Subgraph>("timeline", { entities, filter, limit: 2000 }),

  links: (filter: t.Filter, paging: Paging) => subgraph("links", filter, paging),
  singleSourced: (filter: t.Filter, paging: Paging) => subgraph("single-sourced", filter, paging),
  rejected: (paging: Paging) => subgraph("rejected", {}, paging),
  sources: (paging: Paging) => get<t.List<t.Entity>>("sources", { ...paging }),

  documents: (entity: string, paging: Paging) =>
    get<t.List<t.Document>>("documents", { entity, ...paging }),
  article: (id: string) => get<t.Article>(`documents/${safe(id)}`),
  upload: (name: string, file: Blob) => postFile<t.Upload>("documents", { name }, file),
  skipped: (paging: Paging) => get<t.List<t.Skip>>("skipped", { ...paging }),

  decide: (request: t.DecisionRequest) => post<t.Decision>("decisions", request),
  undo: (id: number) => post<t.Decision>(`decisions/${id}/undo`, {}),
  decisions: (paging: Paging) => get<t.List<t.Decision>>("decisions", { ...paging }),
  importAliases: (file: Blob) => postFile<t.Decision>("aliases", {}, file),
  suggestions: (paging: Paging) => get<t.List<t.Suggestion>>("suggestions", { ...paging }),
  notes: () => get<t.List<t.Note>>("notes"),

  views: () => get<t.List<t.SavedView>>("views"),
  saveView: (view: t.SavedView) => post<t.SavedView>("views", view),
  deleteView: (name: string) => send("views", { name }, { method: "DELETE" }),

  export: (request: t.ExportRequest) => send("export", {}, jsonBody(request)),
  cypherFor: (entities: string[], filter: t.Filter) =>
    post<{ query: string }>("cypher/view", { entities, filter }),
  cypher: (query: string) => post<t.CypherResult>("cypher", { query }),
};
