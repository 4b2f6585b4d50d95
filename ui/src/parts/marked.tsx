import type { Span } from "../api/types";

/** Text with some of its spans highlighted. Spans count code points. */
export function Marked({ text, spans }: { text: string; spans: (Span | undefined)[] }) {
  const letters = [...text];
  const slice = (start: number, end?: number): string => letters.slice(start, end).join("");
  const parts = [];
  let at = 0;
  for (const span of spans.filter((s) => s !== undefined).sort((a, b) => a.start - b.start)) {
    const start = Math.max(at, span.start);
    if (span.end <= start) continue;
    parts.push(slice(at, start), <mark key={start}>{slice(start, span.end)}</mark>);
    at = span.end;
  }
  return <>{[...parts, slice(at)]}</>;
}
