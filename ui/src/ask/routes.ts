import { get, jsonBody, send } from "../api/http";
import type { Answer, Body } from "../api/types";

export type Reply = Answer<"ask">;
export type Query = Body<"askQuery">;
export type Step = Query["steps"][number];
export type End = Step["subject"];
export type Finding = Reply["findings"][number];

export const asking = {
  question: (q: string, limit: number) => get<Reply>("ask", { q, limit }),
  query: async (query: Query, limit: number): Promise<Reply> =>
    (await send("ask", { limit }, jsonBody(query))).json(),
  completions: (q: string) => get<Answer<"completeQuestion">>("ask/completions", { q }),
};
