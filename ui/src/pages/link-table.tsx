import { idsOf, Lookup } from "../api/lookup";
import type { Filter, Link, Subgraph } from "../api/types";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { usePages, useRows } from "../parts/use-load";
import { view } from "../state/navigation";
import type { Rows } from "../state/rows";
import { linkColumns } from "./columns";

interface LinkTableProps<Page extends Subgraph> {
  caption: string;
  empty: string;
  /** What an export of these rows is called. Without it they cannot be exported. */
  scope?: Rows["scope"];
  load(filter: Filter, cursor: string | undefined): Promise<Page>;
  columns(shared: ReturnType<typeof linkColumns>, lookup: Lookup, pages: Page[]): Column<Link>[];
  /** Chooses and orders the rows; without it they are the links as loaded. */
  rows?(lookup: Lookup): Link[];
}

/** A table of links that the server pages, under the view's filters. */
export function LinkTable<Page extends Subgraph>({
  load,
  columns,
  rows = ({ links }) => links,
  scope,
  ...rest
}: LinkTableProps<Page>) {
  const { filter } = view.value;
  const links = usePages((cursor) => load(filter, cursor), [filter]);
  useRows(
    scope &&
      (async () => ({
        scope,
        links: [...new Set(idsOf(rows(new Lookup(...(await links.all())))))],
      })),
  );
  return (
    <Loaded load={links}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        return (
          <Table
            {...rest}
            rows={rows(lookup)}
            columns={columns(linkColumns(lookup), lookup, pages)}
          />
        );
      }}
    </Loaded>
  );
}
