import { filterQuery, get, jsonBody, post, postFile, send } from "./http";
import type {
  Answer,
  Body,
  DecisionRequest,
  ExportRequest,
  Filter,
  Money,
  MoneyKind,
  Picture,
  SavedView,
  Subgraph,
  Upload,
  UploadOptions,
} from "./types";

/** Which page of a list, and whether its links come with their claims. */
export interface Paging {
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

/** Asks for a route under a filter. */
function filtered<T = Subgraph>(route: string, filter: Filter, query: object = {}): Promise<T> {
  return get(route, { ...filterQuery(filter), ...query });
}

/** The page shows an alias file by its summary, and the file may have 100,000 rows. */
const abridged = { aliasRows: 1 };

export const api = {
  info: () => get<Answer<"info">>("info"),
  vocabulary: () => get<Answer<"vocabulary">>("vocabulary"),
  status: () => get<Answer<"status">>("status"),
  outlets: () => get<Answer<"outlets">>("outlets"),

  search: (q: string) => get<Answer<"search">>("search", { q, limit: 8 }),
  searchText: (q: string, filter: Filter, paging: Paging) =>
    filtered<Answer<"searchText">>("search/text", filter, { q, ...paging }),

  picture: (
    filter: Filter,
    query: { limit: number; lines?: number; parts: boolean; background: boolean },
  ) => filtered<Picture>("picture", filter, query),
  pictureOf: (request: Body<"pictureOf">) => post<Picture>("picture", request),
  among: (entities: string[], filter: Filter, together = false) =>
    post<Answer<"subgraph">>("subgraph", { entities, filter, together }),
  entity: (id: string) => get<Answer<"entity">>(`entities/${safe(id)}`, { brief: true }),
  merges: async (id: string) => (await get<Answer<"entity">>(`entities/${safe(id)}`)).merges,
  neighbours: (id: string, filter: Filter, paging: Paging) =>
    filtered(`entities/${safe(id)}/neighbours`, filter, paging),
  shared: (entities: string[], filter: Filter) => post<Subgraph>("shared", { entities, filter }),
  evidence: (a: string, b: string, filter: Filter) =>
    get<Subgraph>("evidence", { a, b, ...filterQuery(filter), limit: 1000 }),
  link: (id: string, filter: Filter) => filtered(`links/${safe(id)}`, filter, { limit: 1000 }),
  paths: (query: PathQuery, filter: Filter) =>
    get<Answer<"paths">>("paths", { ...query, ...filterQuery(filter), evidence: true }),
  analysis: (filter: Filter, entities?: string[]) =>
    post<Answer<"analysis">>("analysis", { entities, filter }),
  timeline: (request: Body<"timeline">) => post<Subgraph>("timeline", request),

  links: (filter: Filter, paging: Paging) => filtered("links", filter, paging),
  singleSourced: (filter: Filter, paging: Paging) => filtered("single-sourced", filter, paging),
  unchecked: (filter: Filter, paging: Paging) => filtered("unchecked", filter, paging),
  rejected: (filter: Filter, paging: Paging) => filtered("rejected", filter, paging),
  disputes: (filter: Filter, paging: Paging) =>
    filtered<Answer<"disputes">>("disputes", filter, { ...paging, brief: true }),
  spread: (id: string, filter: Filter, paging: Paging) =>
    filtered<Answer<"spread">>(`links/${safe(id)}/spread`, filter, paging),
  sources: (filter: Filter, paging: Paging) =>
    filtered<Answer<"sources">>("sources", filter, paging),

  stories: (filter: Filter, paging: Paging) =>
    filtered<Answer<"stories">>("stories", filter, paging),
  story: (id: string) => get<Answer<"story">>(`stories/${safe(id)}`),
  cases: (filter: Filter, query: Paging & { entity?: string }) =>
    filtered<Answer<"cases">>("cases", filter, { ...query, brief: true }),
  money: (
    filter: Filter,
    query: Paging & { entity?: string; kind?: MoneyKind[]; sort?: "share" },
  ) => filtered<Money>("money", filter, { ...query, brief: true }),
  trail: (
    filter: Filter,
    query: Paging & { from: string; direction: "out" | "in"; depth: number },
  ) => filtered<Money>("money/trail", filter, query),

  documents: (filter: Filter, query: Paging & { entity?: string }) =>
    filtered<Answer<"listDocuments">>("documents", filter, query),
  article: (id: string) => get<Answer<"article">>(`documents/${safe(id)}`),
  upload: (name: string, file: Blob, options: UploadOptions) =>
    postFile<Upload>("documents", { name, ...options }, file),
  wanted: (names: string[]) => post<Answer<"wantedInputs">>("inputs/wanted", { names }),
  dismissSkipped: (input: string) => send("skipped", { input }, { method: "DELETE" }),
  skipped: (paging: Paging) => get<Answer<"skipped">>("skipped", { ...paging }),

  decide: (request: DecisionRequest) => post<Answer<"decide">>("decisions", request),
  undo: (id: number) => post<Answer<"undo">>(`decisions/${id}/undo`, {}),
  decisions: (paging: Paging & { lapsed?: boolean }) =>
    get<Answer<"listDecisions">>("decisions", { ...paging, ...abridged }),
  importAliases: (file: Blob) => postFile<Answer<"importAliases">>("aliases", abridged, file),
  suggestions: (paging: Paging) => get<Answer<"suggestions">>("suggestions", { ...paging }),
  notes: () => get<Answer<"notes">>("notes"),

  views: () => get<Answer<"listViews">>("views"),
  saveView: (view: SavedView) => post<SavedView>("views", view),
  deleteView: (name: string) => send("views", { name }, { method: "DELETE" }),

  preview: (request: ExportRequest) => post<Answer<"previewExport">>("export/preview", request),
  export: (request: ExportRequest) => send("export", {}, jsonBody(request)),
  cypherFor: (entities: string[], filter: Filter) =>
    post<Answer<"viewCypher">>("cypher/view", { entities, filter }),
  cypher: (query: string) => post<Answer<"cypher">>("cypher", { query }),
};
