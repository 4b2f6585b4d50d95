import { Lookup } from "../api/lookup";
import type { Family, Link, Subgraph } from "../api/types";
import { entities } from "../state/actions";
import type { Subject } from "../state/view";
import { period, spellDate } from "../words/dates";
import { sentence } from "../words/links";

/** An event, or a claim with a date of its own. */
export interface Moment {
  /** The middle of its year, month or day. */
  time: number;
  period: [Date, Date];
  /** An event's name and date; empty for a claim. */
  name: string;
  description: string;
  tone: Family | "disputed";
  subject: Subject;
}

/** Each date that a link's claims give, or else its event's. */
export function datesOf(link: Link, lookup: Lookup): string[] {
  const event = lookup.entity(link.object)?.date;
  return link.dates ?? (event ? [event] : []);
}

export function momentsOf(timeline: Subgraph): Moment[] {
  const lookup = new Lookup(timeline);
  const at = (date: string, words: string) => {
    const [start, end] = period(date);
    return {
      time: (start.getTime() + end.getTime()) / 2,
      period: period(date),
      description: `${spellDate(date)}. ${words}`,
    };
  };
  const events = timeline.entities
    .toSorted((a, b) => b.rank - a.rank)
    .flatMap(({ id, name, date }): Moment[] =>
      date
        ? [
            {
              ...at(date, name),
              name: `${name}, ${spellDate(date)}`,
              tone: "background",
              subject: entities([id]),
            },
          ]
        : [],
    );
  const claims = timeline.links.flatMap((link): Moment[] => {
    const subject: Subject = { kind: "pair", a: link.subject, b: link.object, link: link.id };
    return (link.dates ?? [])
      .filter((date) => date !== lookup.entity(link.object)?.date)
      .map((date) => ({
        ...at(date, sentence(link, lookup)),
        name: "",
        tone: link.denialOrigins > 0 ? "disputed" : link.family,
        subject,
      }));
  });
  return [...events, ...claims];
}
