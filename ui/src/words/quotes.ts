import type { Claim } from "../api/types";

const shortestEnd = 120;
const shortestGap = 150;

/**
 * A denial may stand many sentences after what it denies. This keeps the quote up to the sentence
 * with both names, and its end. The names stay at their offsets.
 */
export function abridged({ quote, stance, subjectSpan, objectSpan }: Claim): string {
  if (stance !== "denied" || !subjectSpan || !objectSpan) return quote;
  const named = [...quote].slice(0, Math.max(subjectSpan.end, objectSpan.end)).join("").length;
  const sentences = new Intl.Segmenter("en", { granularity: "sentence" }).segment(quote);
  const starts = Array.from(sentences, ({ index }) => index);
  const from = starts.find((start) => start >= named) ?? quote.length;
  const to = starts.findLast((start) => quote.length - start >= shortestEnd) ?? 0;
  return to - from < shortestGap ? quote : `${quote.slice(0, from)}[…] ${quote.slice(to)}`;
}
