import { narrowed, noLinks } from "../api/filter";
import type { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { vocabulary } from "../api/server";
import type { Filter, Link, Subgraph } from "../api/types";
import { EntityName } from "../parts/links";
import { orFiltered } from "../parts/loaded";
import type { Column } from "../parts/table";
import { datesOf } from "../timeline/moments";
import { dateColumn } from "./columns";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";

const sections: Section[] = [
  {
    name: "",
    title: "Killed or attacked",
    standfirst:
      "Killings and attacks in the order of their dates. A date is given only where an article gives one.",
    Body: Victims,
  },
  {
    name: "timeline",
    title: "All that is dated",
    standfirst: "Events and dated claims, the earliest first.",
    Body: Dated,
  },
];

export function EventsPage() {
  return <Frame title="Events" sections={sections} />;
}

/** A link has a row for each of its dates, with that date as its own. */
function byDate(links: Link[], lookup: Lookup): Link[] {
  return links
    .flatMap((link) => {
      const dates = datesOf(link, lookup);
      return dates.length > 0 ? dates.map((date) => ({ ...link, date })) : [link];
    })
    .sort((a, b) => (a.date ?? "undated").localeCompare(b.date ?? "undated"));
}

const when = dateColumn((link: Link) => link.date);

const violent = () =>
  vocabulary.predicates.filter(({ family, event }) => family === "hostile" && event);
const takingPart = () => vocabulary.predicates.filter(({ objects }) => objects.join() === "Event");

/** A victim is the object of a killing or attack, or takes part in one as its victim. */
function victimOf(link: Link, lookup: Lookup): string | undefined {
  const object = lookup.entity(link.object);
  if (violent().some(({ name }) => name === link.predicate)) return link.object;
  return link.role === "victim" && violent().some(({ event }) => event === object?.kind)
    ? link.subject
    : undefined;
}

/** An event is listed only if no killing or attack already gives its victim and date. */
function casualties(lookup: Lookup): Link[] {
  const key = (link: Link): string => `${victimOf(link, lookup)} ${link.date}`;
  const rows = byDate(
    lookup.links.filter((link) => victimOf(link, lookup)),
    lookup,
  );
  const told = new Set(rows.filter((link) => !link.role && link.status !== "denied").map(key));
  return rows.filter((link) => !link.role || !told.has(key(link)));
}

function Victims() {
  const victim = (lookup: Lookup): Column<Link> => ({
    title: "Who",
    class: "wide",
    value: (link) => lookup.name(victimOf(link, lookup) ?? ""),
    cell: (link) => <EntityName entity={lookup.entity(victimOf(link, lookup) ?? null)} />,
  });
  const load = async (filter: Filter, cursor: string | undefined): Promise<Subgraph> => {
    const violence = narrowed(
      filter,
      "predicates",
      [...violent(), ...takingPart()].map(({ name }) => name),
    );
    return violence ? api.links(violence, { cursor, limit: 1000 }) : noLinks;
  };
  return (
    <LinkTable
      caption="Killed or attacked"
      scope="events"
      empty={orFiltered("No killing or attack was read.", "killing or attack")}
      load={load}
      rows={casualties}
      columns={({ status, link, voices }, lookup) => [when, victim(lookup), status, link, voices]}
    />
  );
}

function Dated() {
  return (
    <LinkTable
      caption="Events and dated claims"
      scope="timeline"
      empty={orFiltered("No claim has a date of its own.", "dated claim")}
      load={(filter, cursor) => api.timeline({ filter, cursor, limit: 500 })}
      rows={(lookup) => byDate(lookup.links, lookup)}
      columns={({ status, link, voices }) => [when, status, link, voices]}
    />
  );
}
