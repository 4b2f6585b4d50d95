export function figure(value: number): string {
  return value.toLocaleString("en");
}

/** "1 entity", "2 entities". */
export function count(value: number, noun: string): string {
  const plural = noun.endsWith("y") ? `${noun.slice(0, -1)}ies` : `${noun}s`;
  return `${figure(value)} ${value === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Reads "2,350,000" or "19.5". It is nothing for an empty text, and NaN for any other. */
export function parseNumber(text: string): number | undefined {
  if (!text.trim()) return undefined;
  return /^(\d+|\d{1,3}([, ]\d{3})+)(\.\d+)?$/.test(text.trim())
    ? Number(text.replace(/[, ]/g, ""))
    : Number.NaN;
}
