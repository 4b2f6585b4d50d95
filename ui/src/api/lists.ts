/** The routes of lists, matches and news. */
import { get, post, type Query, send } from "./http";
import type { components } from "./schema";
import type { Answer, Body } from "./types";

type Schemas = components["schemas"];
export type Follow = Schemas["Follow"];
export type List = Schemas["List"];
export type ListPreview = Schemas["ListPreview"];
export type Listing = Schemas["Listing"];
export type Match = Schemas["Match"];
export type NewsItem = Schemas["NewsItem"];

async function postFiles<T>(route: string, query: Query, files: File[]): Promise<T> {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  return (await send(route, query, { method: "POST", body })).json();
}

export const listApi = {
  lists: () => get<Answer<"lists">>("lists"),
  records: (query: Query) => get<Answer<"listRecords">>("lists/records", query),
  preview: (files: File[], query: Query) =>
    postFiles<Answer<"previewLists">>("lists/preview", query, files),
  import: (files: File[], query: Query) => postFiles<Answer<"importLists">>("lists", query, files),
  remove: (name: string) => send("lists", { name }, { method: "DELETE" }),
  matches: (query: Query) => get<Answer<"matches">>("matches", query),
  follows: () => get<Answer<"follows">>("follows"),
  follow: (request: Body<"follow">) => post<Follow>("follows", request),
  unfollow: (id: string) => send(`follows/${encodeURIComponent(id)}`, {}, { method: "DELETE" }),
  news: (query: Query) => get<Answer<"news">>("news", query),
  markSeen: (mark: string) => send("news/seen", { mark }, { method: "POST" }),
};
