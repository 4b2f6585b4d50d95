import { Lookup } from "../api/lookup";
import type { Filter, Link, Subgraph } from "../api/types";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { usePages } from "../parts/use-load";
import { view } from "../state/navigation";
import { linkColumns } from "./columns";

interface LinkTableProps {
  caption: string;
  empty: string;
  load(filter: Filter, cursor: string | undefined): Promise<Subgraph>;
  columns(shared: ReturnType<typeof linkColumns>, lookup: Lookup): Column<Link>[];
  /** Chooses and orders the links; without it they stay as loaded. */
  rows?(lookup: Lookup): Link[];
}

/** A table of links that the server pages, under the view's filters. */
export function LinkTable({ load, columns, rows, ...rest }: LinkTableProps) {
  const { filter } = view.value;
  const links = usePages((cursor) => load(filter, cursor), [filter]);
  return (
    <Loaded load={links}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        return (
          <Table
            {...rest}
            rows={rows?.(lookup) ?? lookup.links}
            columns={columns(linkColumns(lookup), lookup)}
          />
        );
      }}
    </Loaded>
  );
}
