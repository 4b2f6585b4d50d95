import { filterQuery, get, jsonBody, post, postFile, send } from "./http";
import type { Answer, DecisionRequest, ExportRequest, Filter, SavedView, Subgraph } from "./types";

/** Which page of a list, and whether its links come with their claims. */
interface Paging {
  cursor?: string;
  limit?: number;
  evidence?: boolean;
}

interface PathQuery {
  from: string;
  to: string;
  hubs: boolean;
  denied: boolean;
  depth: number;
}

const safe = encodeURIComponent;

function subgraph(route: string, filter: Filter, paging: Paging): Promise<Subgraph> {
  return get(route, { ...filterQuery(filter), ...paging });
}

export const api = {
  info: () => get<Answer<"info">>("info"),
  vocabulary: () => get<Answer<"vocabulary">>("vocabulary"),
  status: () => get<Answer<"status">>("status"),
  outlets: () => get<Answer<"outlets">>("outlets"),

  search: (q: string) => get<Answer<"search">>("search", { q, limit: 8 }),
  searchText: (q: string, limit: number) => get<Answer<"searchText">>("search/text", { q, limit }),

  overview: (filter: Filter, limit: number) => subgraph("overview", filter, { limit }),
  among: (entities: string[], filter: Filter, together = false) =>
    post<Answer<"subgraph">>("subgraph", { entities, filter, together }),
  entity: (id: string) => get<Answer<"entity">>(`entities/${safe(id)}`),
  neighbours: (id: string, filter: Filter, paging: Paging) =>
    subgraph(`entities/${safe(id)}/neighbours`, filter, paging),
  shared: (entities: string[], filter: Filter) => post<Subgraph>("shared", { entities, filter }),
  evidence: (a: string, b: string, filter: Filter) =>
    get<Subgraph>("evidence", { a, b, ...filterQuery(filter), limit: 1000 }),
  link: (id: string) => get<Subgraph>(`links/${safe(id)}`, { limit: 1000 }),
  paths: (query: PathQuery, filter: Filter) =>
    get<Answer<"paths">>("paths", { ...query, ...filterQuery(filter), evidence: true }),
  analysis: (filter: Filter, entities?: string[]) =>
    post<Answer<"analysis">>("analysis", { entities, filter }),
  timeline: (filter: Filter, entities?: string[]) =>
    post<Subgraph>("timeline", { entities, filter, limit: 2000 }),

  links: (filter: Filter, paging: Paging) => subgraph("links", filter, paging),
  singleSourced: (filter: Filter, paging: Paging) => subgraph("single-sourced", filter, paging),
  rejected: (paging: Paging) => subgraph("rejected", {}, paging),
  sources: (paging: Paging) => get<Answer<"sources">>("sources", { ...paging }),

  documents: (entity: string, paging: Paging) =>
    get<Answer<"listDocuments">>("documents", { entity, ...paging }),
  article: (id: string) => get<Answer<"article">>(`documents/${safe(id)}`),
  upload: (name: string, file: Blob) => postFile<Answer<"upload">>("documents", { name }, file),
  skipped: (paging: Paging) => get<Answer<"skipped">>("skipped", { ...paging }),

  decide: (request: DecisionRequest) => post<Answer<"decide">>("decisions", request),
  undo: (id: number) => post<Answer<"undo">>(`decisions/${id}/undo`, {}),
  decisions: (paging: Paging) => get<Answer<"listDecisions">>("decisions", { ...paging }),
  importAliases: (file: Blob) => postFile<Answer<"importAliases">>("aliases", {}, file),
  suggestions: (paging: Paging) => get<Answer<"suggestions">>("suggestions", { ...paging }),
  notes: () => get<Answer<"notes">>("notes"),

  views: () => get<Answer<"listViews">>("views"),
  saveView: (view: SavedView) => post<SavedView>("views", view),
  deleteView: (name: string) => send("views", { name }, { method: "DELETE" }),

  export: (request: ExportRequest) => send("export", {}, jsonBody(request)),
  cypherFor: (entities: string[], filter: Filter) =>
    post<Answer<"viewCypher">>("cypher/view", { entities, filter }),
  cypher: (query: string) => post<Answer<"cypher">>("cypher", { query }),
};
