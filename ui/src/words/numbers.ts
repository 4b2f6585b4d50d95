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
