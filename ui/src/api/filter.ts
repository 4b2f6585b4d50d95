import type { Filter, Subgraph } from "./types";

export function isFiltered(filter: Filter): boolean {
  return Object.keys(filter).length > 0;
}

/** The filter with one list cut down to some values, or nothing if it allows none of them. */
export function narrowed<Field extends "predicates" | "statuses" | "sources">(
  filter: Filter,
  field: Field,
  values: NonNullable<Filter[Field]>,
): Filter | undefined {
  const allowed: string[] | undefined = filter[field];
  const both = values.filter((value) => allowed?.includes(value) ?? true);
  return both.length > 0 ? { ...filter, [field]: both } : undefined;
}

export const noLinks: Subgraph = { entities: [], links: [], total: 0, matching: 0 };
