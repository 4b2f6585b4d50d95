import { sum } from "d3-array";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../state/notice";
import type { Rows } from "../state/rows";
import { pageRows } from "../state/rows";
import { revision } from "../state/store";
import { useKept } from "./use-kept";

export interface Load<T> {
  /** The latest answer. It stays while a newer one is on its way. */
  data?: T;
  error?: string;
  retry(): void;
}

/** Loads something, and again whenever `inputs` (compared by value) or the store change. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [result, setResult] = useState<{ data?: T; error?: string }>({});
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([inputs, revision.value, tries]);
  useEffect(() => {
    let current = true;
    load().then(
      (data) => current && setResult({ data }),
      (error) => current && setResult({ error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return { ...result, retry: () => setTries(tries + 1) };
}

/** One page of a list of items, hits or links. */
export interface ListPage {
  items?: unknown[];
  hits?: unknown[];
  links?: unknown[];
  total: number;
  matching?: number;
  next?: string;
}

export interface Pages<T> extends Load<T[]> {
  /** How many rows are loaded, and how many pass the filter. */
  extent?: { loaded: number; total: number };
  /** Set while there is another page. */
  more?: () => void;
  /** Loads every page, for an export. */
  all(): Promise<T[]>;
}

/** Loads a paged list. After a change it loads as many pages as were showing. */
export function usePages<T extends ListPage>(
  load: (cursor: string | undefined) => Promise<T>,
  inputs: unknown[],
  name = "",
): Pages<T> {
  const [wanted, setWanted] = useKept(`pages ${name}`, 1);
  const loadUpTo = async (most: number): Promise<T[]> => {
    const pages = [await load(undefined)];
    while (pages.length < most && pages.at(-1)?.next) pages.push(await load(pages.at(-1)?.next));
    return pages;
  };
  const result = useLoad(() => loadUpTo(wanted), [inputs, wanted]);
  const last = result.data?.at(-1);
  return {
    ...result,
    extent: last && {
      loaded: sum(result.data ?? [], (page) => (page.items ?? page.hits ?? page.links)?.length),
      total: last.items ? last.total : (last.matching ?? last.total),
    },
    more: last?.next ? () => setWanted(wanted + 1) : undefined,
    all: () => loadUpTo(Infinity),
  };
}

/** Offers a page's rows to the export dialog for as long as the page is on screen. */
export function useRows(rows: (() => Promise<Rows>) | undefined): void {
  const latest = useRef(rows);
  latest.current = rows;
  useEffect(() => {
    if (!rows) return;
    const give = () => (latest.current ?? rows)();
    pageRows.value = give;
    return () => {
      if (pageRows.peek() === give) pageRows.value = undefined;
    };
  }, []);
}
