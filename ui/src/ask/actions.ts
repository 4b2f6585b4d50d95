import { idsOf } from "../api/lookup";
import { freshPicture } from "../state/actions";
import { amend, change, go, view } from "../state/navigation";
import type { Subject, View } from "../state/view";
import type { Query, Reply } from "./routes";

export type Question = Extract<Subject, { kind: "question" }>;

/** The question whose answer is to replace the picture. One that Back or a reload brings keeps its own. */
let undrawn = "";

/** Asks a question as it was typed or, with `query`, by its changed filters. */
export function ask(text: string, query?: Query): void {
  const subject: Question = { kind: "question", text, query: query ? JSON.stringify(query) : "" };
  undrawn = JSON.stringify(subject);
  change("Ask a question", { subject });
}

export function drawOnce(question: Question, reply: Reply): void {
  if (undrawn !== JSON.stringify(question)) return;
  undrawn = "";
  if (reply.links.length > 0 && JSON.stringify(view.peek().subject) === JSON.stringify(question)) {
    amend(pictureOf(reply, question.query ? reply.understood : question.text));
  }
}

/** The page's filters are dropped, since they had no part in the answer. */
function pictureOf({ entities }: Reply, title: string): Partial<View> {
  return { ...freshPicture, overview: 0, added: idsOf(entities), filter: {}, title };
}

export function searchText(query: string): void {
  go({ page: "articles", section: "", query });
}

const questionWords =
  /^(who|whom|whose|what|which|where|when|why|how|did|does|do|is|are|was|were|has|have|had|list|show|tell|can|according)\b/i;

export function looksLikeQuestion(text: string): boolean {
  return text.endsWith("?") || (questionWords.test(text) && text.includes(" "));
}

const idle =
  /^(who|whom|whose|what|which|where|when|why|how|much|many|did|does|do|is|are|was|were|has|have|had|been|the|an?|of|to|in|by|for|with|from|and|or|that|not|will|list|show|tell|me|about|s)$/i;

/** The words of a question that an article about it may have. */
export function keywords(text: string): string {
  const words = text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words.filter((word) => !idle.test(word)).join(" ");
}
