import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import type { Article, Mention, Span } from "../api/types";
import { ProseLink } from "../parts/links";
import { entities } from "../state/actions";

/** The text exactly as it is stored, with the quote marked and each name leading to its entity. */
export function ArticleText({ article, quote }: { article: Article; quote: Span }) {
  return useMemo(() => {
    const letters = [...(article.text ?? "")];
    const nameOf = new Map(article.entities.map(({ id, name }) => [id, name]));
    const names = article.mentions
      .filter(
        ({ kind, type, entity }) =>
          (kind !== "reference" || type === "Group") && nameOf.has(entity),
      )
      .sort((a, b) => a.start - b.start || b.end - a.end);
    const stretch = (from: number, to: number): ComponentChild[] => {
      const parts: ComponentChild[] = [];
      let at = from;
      const within = ({ start, end }: Mention): boolean => start >= at && end <= to;
      for (const mention of names) {
        if (!within(mention)) continue;
        const { start, end, entity, type } = mention;
        parts.push(
          letters.slice(at, start).join(""),
          <ProseLink
            key={start}
            subject={entities([entity])}
            class={type}
            title={nameOf.get(entity)}
          >
            {letters.slice(start, end).join("")}
          </ProseLink>,
        );
        at = end;
      }
      return [...parts, letters.slice(at, to).join("")];
    };
    const { start, end } = quote.end > quote.start ? quote : { start: 0, end: 0 };
    return (
      <>
        {stretch(0, start)}
        {end > 0 && <mark>{stretch(start, end)}</mark>}
        {stretch(end, letters.length)}
      </>
    );
  }, [article, quote.start, quote.end]);
}

/** The words that are selected in an element, counted in code points. */
export function selectedSpan(element: Element): Span | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  if (!element.contains(range.commonAncestorContainer)) return undefined;
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = [...before.toString()].length;
  return { start, end: start + [...range.toString()].length };
}
