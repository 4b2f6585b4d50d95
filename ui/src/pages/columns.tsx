import type { Lookup } from "../api/lookup";
import type { Entity, Link } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName } from "../parts/links";
import type { Column } from "../parts/table";
import { spellDate } from "../words/dates";
import { kindOf, originsOf, statusWord } from "../words/links";

/** The columns that tables of links share. */
export function linkColumns(lookup: Lookup) {
  return {
    link: {
      title: "Link",
      class: "wide",
      value: (link) => link.words.statement,
      cell: (link) => <LinkName link={link} lookup={lookup} />,
    },
    status: {
      title: "Status",
      class: "narrow",
      value: statusWord,
      cell: (link) => <StatusBadge link={link} />,
    },
    predicate: { title: "Predicate", value: (link) => link.words.phrase },
    origins: { title: "Origins", class: "number", value: originsOf },
    articles: { title: "Articles", class: "number", value: (link) => link.documents },
    voices: {
      title: "Says who",
      value: (link) => link.sources?.join() ?? "",
      cell: (link) => <Voices link={link} />,
    },
  } satisfies Record<string, Column<Link>>;
}

export function dateColumn<Row>(
  dateOf: (row: Row) => string | undefined,
  title = "When",
): Column<Row> {
  return {
    title,
    class: "narrow",
    value: (row) => dateOf(row) || "undated",
    cell: (row) => spellDate(dateOf(row)) || <span class="quiet">undated</span>,
  };
}

function Voices({ link: { sources = [], deniers = [], denialOrigins } }: { link: Link }) {
  return (
    <>
      {sources.join(", ")}
      {denialOrigins > 0 && (
        <p class="alert">Denied{deniers.length > 0 && ` by ${deniers.join(", ")}`}</p>
      )}
    </>
  );
}

/** An entity's own counts are of the whole store, whatever the filter, and their titles say so. */
export const entityColumns = {
  name: {
    title: "Entity",
    class: "wide",
    value: (e) => e.name,
    cell: (e) => <EntityName entity={e} />,
  },
  kind: { title: "Type", class: "narrow", value: kindOf },
  links: { title: "All links", class: "number", value: (e) => e.links },
  said: { title: "Claims made", class: "number", value: (e) => e.said },
  articles: { title: "All articles", class: "number", value: (e) => e.documents },
} satisfies Record<string, Column<Entity>>;
