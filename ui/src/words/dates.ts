const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** A date at the precision that it was given: "2010", "Jan 2010" or "12 Jan 2010". */
export function spellDate(date: string | undefined): string {
  const [year, month, day] = (date ?? "").slice(0, 10).split("-");
  return [day && Number(day), month && months[Number(month) - 1], year].filter(Boolean).join(" ");
}

export function spellTime(time: string): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** The first moment of a year, month or day, and the first moment after it. */
export function period(date: string): [Date, Date] {
  const [year = 0, month, day] = date.split("-").map(Number);
  const start = Date.UTC(year, (month ?? 1) - 1, day ?? 1);
  const end = month === undefined ? Date.UTC(year + 1, 0) : Date.UTC(year, month);
  return [new Date(start), new Date(day === undefined ? end : start + 864e5)];
}

/** Whether a text is a year, month or day that exists. */
export function isDate(text: string): boolean {
  return /^\d{4}(-\d\d){0,2}$/.test(text) && period(text)[0].toISOString().startsWith(text);
}

export function spellRange(first: string | undefined, last: string | undefined): string {
  return [...new Set([first, last].map(spellDate))].filter(Boolean).join(" to ");
}
