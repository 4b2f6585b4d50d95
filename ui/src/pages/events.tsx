import type { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Link, Predicate } from "../api/types";
import { EntityName } from "../parts/links";
import type { Column } from "../parts/table";
import { whenOf } from "../timeline/moments";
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

function byDate(links: Link[], lookup: Lookup): Link[] {
  const key = (link: Link): string => whenOf(link, lookup) ?? "undated";
  return links.toSorted((a, b) => key(a).localeCompare(key(b)));
}

const violence: Predicate[] = ["KILLED", "ATTACKED", "INVOLVED_IN"];

/** A victim is the object of a killing or attack, or takes part in one as its victim. */
function victimOf(link: Link, lookup: Lookup): string | undefined {
  if (link.predicate !== "INVOLVED_IN") return link.object;
  const violent = ["killing", "attack"].includes(lookup.entity(link.object)?.kind ?? "");
  return violent && link.role === "victim" ? link.subject : undefined;
}

/** An event is listed only if no killing or attack already gives its victim and date. */
function casualties(lookup: Lookup): Link[] {
  const key = (link: Link): string => `${victimOf(link, lookup)} ${whenOf(link, lookup)}`;
  const links = lookup.links.filter((link) => victimOf(link, lookup));
  const told = new Set(links.filter((link) => !link.role && link.status !== "denied").map(key));
  return links.filter((link) => !link.role || !told.has(key(link)));
}

function Victims() {
  const victim = (lookup: Lookup): Column<Link> => ({
    title: "Who",
    class: "wide",
    value: (link) => lookup.name(victimOf(link, lookup) ?? ""),
    cell: (link) => <EntityName entity={lookup.entity(victimOf(link, lookup) ?? null)} />,
  });
  return (
    <LinkTable
      caption="Killed or attacked"
      empty="No killing or attack passes the filters."
      load={(filter, cursor) =>
        api.links({ ...filter, predicates: violence }, { cursor, limit: 500 })
      }
      rows={(lookup) => byDate(casualties(lookup), lookup)}
      columns={({ status, link, voices }, lookup) => [
        dateColumn((row) => whenOf(row, lookup)),
        victim(lookup),
        status,
        link,
        voices,
      ]}
    />
  );
}

function Dated() {
  return (
    <LinkTable
      caption="Events and dated claims"
      empty="No dated claim passes the filters."
      load={(filter) => api.timeline(filter)}
      rows={(lookup) => byDate(lookup.links, lookup)}
      columns={({ status, link, voices }, lookup) => [
        dateColumn((row) => whenOf(row, lookup)),
        status,
        link,
        voices,
      ]}
    />
  );
}
