import { Lookup } from "../api/lookup";
import type { Link, Subgraph } from "../api/types";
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
  disputed: boolean;
  subject: Subject;
}

export function whenOf(link: Link, lookup: Lookup): string | undefined {
  return link.date || lookup.entity(link.object)?.date;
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
              disputed: false,
              subject: entities([id]),
            },
          ]
        : [],
    );
  const claims = timeline.links.flatMap((link): Moment[] => {
    if (!link.date || lookup.entity(link.object)?.date) return [];
    const subject: Subject = { kind: "pair", a: link.subject, b: link.object, link: link.id };
    return [
      {
        ...at(link.date, sentence(link, lookup)),
        name: "",
        disputed: link.denialOrigins > 0,
        subject,
      },
    ];
  });
  return [...events, ...claims];
}
